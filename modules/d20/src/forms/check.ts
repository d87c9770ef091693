// A click on a skill: a roll against a DC, or a contest.
import type { Block } from "field-manual-1931";
import { type Being, findBeing } from "../rules/being";
import { HIGHEST_DC } from "../rules/commands/checks";
import { SERIES } from "../rules/commands/contests";
import { chanceInContest, chanceToMeet, planFor, theirSituation } from "../rules/d20";
import { findSkill, requireSkill, type Skill } from "../rules/skills";
import { command, type ModuleCommand, table, toolkit } from "../system";
import { numberField, selectField } from "../views/fields";
import { mayObserve, planText } from "../views/rolls";
import { percent, say, skillName, skillOptions, withBlank } from "../views/words";
import {
  beingsInView,
  numberIn,
  openCommandForm,
  privacyField,
  privacyIn,
  situationFields,
  situationIn,
  textIn,
  theirEdgeField,
  theirEdgeIn,
} from "./form";

const USUAL_DCS = [10, 15, 20, 25];

function commandFrom(actor: string, skill: string, values: FormData): ModuleCommand {
  const common = { actor, skill, privacy: privacyIn(values), ...situationIn(values) };
  const opponent = textIn(values, "opponent");
  if (!opponent) return command("check", { ...common, dc: numberIn(values, "dc") });
  return command("contest", {
    ...common,
    ...theirEdgeIn(values),
    opponent,
    opposingSkill: textIn(values, "opposingSkill"),
    bestOf: numberIn(values, "bestOf"),
  });
}

function oddsOf(being: Being, skill: Skill, values: FormData): Block[] {
  const plan = planFor(being, skill, situationIn(values), table());
  const opponent = findBeing(table(), textIn(values, "opponent"));
  if (opponent) {
    const theirSkill = requireSkill(table(), textIn(values, "opposingSkill"));
    const theirs = planFor(opponent, theirSkill, theirSituation(theirEdgeIn(values)), table());
    const odds = mayObserve(opponent) && {
      label: say("Contest.odds"),
      text: percent(chanceInContest(plan, theirs, 0)),
    };
    return [{ text: planText(plan), facts: odds ? [odds] : [] }];
  }
  const dc = numberIn(values, "dc");
  const facts = (dc === undefined ? USUAL_DCS : [dc]).map((each) => ({
    label: `${say("Check.dc")} ${each}`,
    text: percent(chanceToMeet(plan, each)),
  }));
  return [{ text: planText(plan), facts }];
}

export async function openCheck({ actor, skill: key }: { actor: string; skill: string }): Promise<void> {
  const being = findBeing(table(), actor);
  const skill = findSkill(table(), key);
  // The referee's refusal says which of them is missing.
  if (!being || !skill) return void (await toolkit().send(command("check", { actor, skill: key })));
  const others = beingsInView().filter(({ uuid }) => uuid !== actor);
  const opponents = others.map(({ uuid, name }) => ({ value: uuid, label: name, selected: false }));
  const series = SERIES.map((count) => ({
    value: String(count),
    label: say(count > 1 ? "Contest.bestOf" : "Contest.once", { count }),
    selected: false,
  }));
  await openCommandForm({
    title: `${being.name}: ${skillName(skill)}`,
    submitLabel: say("Check.roll"),
    fields: [
      numberField("dc", say("Check.dc"), "", { min: 0, max: HIGHEST_DC }),
      privacyField(being),
      ...situationFields(),
      selectField("opponent", say("Contest.with"), withBlank(say("Contest.nobody"), opponents)),
      selectField("opposingSkill", say("Contest.theirSkill"), skillOptions(key)),
      theirEdgeField(),
      selectField("bestOf", say("Contest.length"), series),
    ],
    command: (values) => commandFrom(actor, key, values),
    preview: (values) => oddsOf(findBeing(table(), actor) ?? being, skill, values),
  });
}
