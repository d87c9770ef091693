import { actorAt } from "../../platform/foundry/documents";
import { localize, localizeRefusal } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { choosesFor, whyRefused } from "../../platform/world/why-refused";
import { isOpen } from "../../rules/engine/cards";
import type { HelpCard } from "../../rules/model/card";
import { isStillAsking, willingHelpers } from "../../rules/rolls/teamwork";
import type { CardHeadView } from "../../ui/cards/partials";
import type { CardView, ShownCard } from "../../ui/cards/registry";
import { listOf, skillName } from "../../ui/format/labels";
import { startRoll } from "../../ui/roll-panel";
import { planKeptFor } from "../../ui/roll-panel/likely-plan";
import { targetedByUser } from "../../ui/roll-panel/plan";

interface OfferView {
  uuid: string;
  label: string;
  helping: boolean;
  /** Why the button is disabled. */
  why: string | null;
}

interface HelpView extends CardHeadView {
  note: string;
  helpers: string | false;
  offers: OfferView[] | false;
  mayRoll: boolean | undefined;
  isGM: boolean;
}

/** The heroes that this user plays, each with a button or the reason for having none. */
function offers({ card, part }: ShownCard<HelpCard>): OfferView[] {
  const mine = table
    .party()
    .filter(({ uuid }) => uuid !== card.who.uuid && (part ? uuid === part.actor : choosesFor(uuid)));
  const offerKey = mine.length > 1 || game.user.isGM ? "Help.offerAs" : "Help.offer";
  return mine.map(({ uuid, name }) => {
    const helping = card.helpers.some((helper) => helper.uuid === uuid);
    const refusal = whyRefused({ type: "offerHelp", card: card.id, actor: uuid, helping: !helping });
    const label = localize(helping ? "Help.withdraw" : offerKey, { name });
    return { uuid, label, helping, why: refusal && localizeRefusal(refusal) };
  });
}

function helpView(shown: ShownCard<HelpCard>): HelpView {
  const { card, part } = shown;
  const asking = isStillAsking(card, table);
  const live = asking && isOpen(card, table) && actorAt(card.who.uuid) !== undefined;
  const helpers = (live ? willingHelpers(card, table) : card.helpers).map(({ name }) => name);
  return {
    portrait: card.who.img,
    kicker: localize("Help.kicker"),
    title: localize("Card.rolls", { name: card.who.name, skill: skillName(card.skill) }),
    note: localize(asking ? "Help.rule" : "Help.rolled", { skill: skillName(card.skill) }),
    helpers: helpers.length > 0 && localize("Help.helping", { names: listOf(helpers) }),
    offers: live && offers(shown),
    isGM: game.user.isGM,
    mayRoll: live && part?.kind !== "help" && actorAt(card.who.uuid)?.isOwner,
  };
}

export const helpCardView: CardView<HelpCard> = {
  template: "prompts/help",
  view: helpView,
  text: ({ who, skill }) => [
    localize("Help.kicker"),
    localize("Card.rolls", { name: who.name, skill: skillName(skill) }),
  ],
  controls: {
    offer: ({ card }, { data }) =>
      send({ type: "offerHelp", card: card.id, actor: data.actor ?? "", helping: data.helping !== "true" }),
    roll: ({ card }) =>
      startRoll(
        actorAt(card.who.uuid),
        card.skill,
        false,
        planKeptFor(card.id) ?? { action: targetedByUser(card.who.uuid).length > 0 ? "attack" : "overcome" },
      ),
  },
};
