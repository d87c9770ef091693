// Picks the look of each of the module's cards.
import type { HouseCardView, HouseRuleView } from "field-manual-1931";
import { contentOf, type Notice, type Words } from "../rules/cards";

import { actionCard } from "./action-card";
import { checkCard, contestCard, initiativeCard, watchCard } from "./roll-cards";
import { dueBlocks, paidText, isInPlainSight } from "./rolls";
import { say, skillName } from "./words";

type Shown = Parameters<NonNullable<HouseRuleView["card"]>>[0];

function noticeText({ key, values }: Words): string {
  return say(`Notice.${key}`, values);
}

function noticeCard({ who, title, lines, paid }: Notice): HouseCardView {
  const texts = [paidText(paid), ...lines.map(noticeText)].filter(Boolean);
  return {
    kicker: who?.name ?? "",
    title: noticeText(title),
    ...(who ? { portrait: who.img } : { icon: "clock" }),
    brief: { text: texts.join(" ") },
    blocks: texts.map((text) => ({ text })),
  };
}

export function card({ card: shown, draft, part }: Shown): HouseCardView {
  const isSlip = part !== undefined;
  const action = contentOf(shown, "action");
  if (action) return actionCard(shown, action, isSlip);
  const check = contentOf(shown, "check");
  if (check) return checkCard(shown, check, draft, isSlip);
  const contest = contentOf(shown, "contest");
  if (contest) return contestCard(shown, contest, isSlip);
  const watch = contentOf(shown, "watch");
  if (watch) return watchCard(watch);
  const initiative = contentOf(shown, "initiative");
  if (initiative) return initiativeCard(initiative);
  const notice = contentOf(shown, "notice");
  return notice ? noticeCard(notice) : { title: say("Hidden.title"), blocks: [] };
}

/** It says who rolls and what, and holds no number. */
export function hiddenCard({ card: shown }: Shown): HouseCardView {
  const skill = contentOf(shown, "check")?.skill;
  const rollers = contentOf(shown, "action") ? shown.participants.slice(0, 1) : shown.participants;
  const names = rollers.filter(isInPlainSight).map(({ name }) => name);
  return {
    kicker: names.join(", "),
    title: skill ? say("Hidden.skill", { skill: skillName(skill) }) : say("Hidden.title"),
    icon: "hidden",
    brief: { text: say("Hidden.note") },
    blocks: [{ note: say("Hidden.note") }, ...dueBlocks(shown, false)],
  };
}
