import { actorAt } from "../../platform/documents";
import { objection } from "../../platform/objection";
import { send } from "../../platform/referee";
import { table } from "../../platform/table";
import { say, sayRefusal } from "../../platform/words";
import { isOpen } from "../../rules/cards/base";
import { type HelpCard, isStillAsking } from "../../rules/cards/prompts";
import { willingHelpers } from "../../rules/teamwork";
import type { CardFace, Viewing } from "../../ui/cards/registry";
import { listOf, skillName } from "../../ui/labels";
import { startRoll } from "../../ui/roll-panel";
import { planInPanel } from "../../ui/roll-panel/panel";

/** The heroes whom this viewer speaks for, each with a button or the reason for having none. */
function offers(card: HelpCard): object[] {
  const unattended = (uuid: string): boolean => !table.players().some((player) => player.owns(uuid));
  const mine = table
    .party()
    .filter(({ uuid }) => uuid !== card.who.uuid && (game.user.isGM ? unattended(uuid) : actorAt(uuid)?.isOwner));
  return mine.map(({ uuid, name }) => {
    const helping = card.helpers.some((helper) => helper.uuid === uuid);
    const refusal = objection({ type: "offerHelp", card: card.id, actor: uuid, helping: !helping });
    const label = say(helping ? "Help.withdraw" : mine.length > 1 || game.user.isGM ? "Help.offerAs" : "Help.offer", {
      name,
    });
    return { uuid, label, helping, why: refusal && sayRefusal(refusal) };
  });
}

function helpView({ card }: Viewing<HelpCard>): object {
  const asking = isStillAsking(card, table);
  const live = asking && isOpen(card, table) && actorAt(card.who.uuid) !== undefined;
  const helpers = (live ? willingHelpers(card, table) : card.helpers).map(({ name }) => name);
  return {
    portrait: card.who.img,
    kicker: say("Help.kicker"),
    title: say("Card.rolls", { name: card.who.name, skill: skillName(card.skill) }),
    note: say(asking ? "Help.rule" : "Help.rolled", { skill: skillName(card.skill) }),
    helpers: helpers.length > 0 && say("Help.helping", { names: listOf(helpers) }),
    offers: live && offers(card),
    mayRoll: live && actorAt(card.who.uuid)?.isOwner,
  };
}

export const helpFace: CardFace<HelpCard> = {
  template: "prompts/help",
  view: helpView,
  controls: {
    offer: ({ card }, { data }) =>
      send({ type: "offerHelp", card: card.id, actor: data.actor ?? "", helping: data.helping !== "true" }),
    roll: ({ card }) => startRoll(actorAt(card.who.uuid), card.skill, false, planInPanel(card.who.uuid, card.skill)),
  },
};
