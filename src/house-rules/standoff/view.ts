import { openDrawer } from "../../features/dock/drawer";
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import type { Character } from "../../rules/model/character";
import type { ActorCommand, CardCommand } from "../../rules/model/command";
import { succeeded } from "../../rules/rolls/roll-card";
import type { Block } from "../../ui/blocks/block";
import type { HouseRuleView } from "../../ui/blocks/view";
import { startSetup } from "../../ui/roll-panel/start-setup";
import {
  calledByLabel,
  coverChoices,
  coverIn,
  coverLabel,
  JOINER_KEY,
  joiners,
  phaseBlock,
  postureLabel,
  standoffBlocks,
} from "./card-view";
import { isAtCloseQuarters } from "./close-quarters";
import { openCall, openCloseQuarters } from "./forms";
import { STANDOFF, type StandoffCommands } from "./key";
import { COVERED, FIRST_BLOW } from "./rule";
import { STANCE, stanceOf, standoffUnderWay } from "./state";

function attackWarnings({ uuid }: Character): Block[] {
  const standoff = standoffUnderWay(table);
  if (standoff && stanceOf(standoff, uuid))
    return standoff.bloodshed ? [] : [{ icon: "warning", text: localize("House.standoff.wouldStart") }];
  if (!isAtCloseQuarters(uuid, table)) return [];
  const buttons = standoff ? [] : [{ act: "openCall", details: { actor: uuid }, label: localize("Tool.standoff") }];
  return [{ icon: "warning", text: localize("House.standoff.closeRule"), buttons }];
}

export const view: HouseRuleView = {
  tools: [
    { id: "standoff", icon: "warning", offered: () => !standoffUnderWay(table), use: () => openCall() },
    { id: "closeQuarters", icon: "lock", use: openCloseQuarters },
  ],

  card: (shown) => ({
    title: localize("House.standoff.name"),
    kicker: calledByLabel(shown.card),
    icon: "attack",
    blocks: standoffBlocks(shown),
  }),

  strip() {
    const standoff = standoffUnderWay(table);
    if (!standoff) return [];
    const show = { act: "show", details: { card: standoff.card.id }, label: localize("House.standoff.show") };
    return [{ ...phaseBlock(standoff), buttons: [show] }];
  },

  row({ character: { uuid } }) {
    const standoff = standoffUnderWay(table);
    const stance = standoff && stanceOf(standoff, uuid);
    if (stance) return [{ note: postureLabel(stance) }];
    return isAtCloseQuarters(uuid, table) ? [{ note: localize("House.standoff.close") }] : [];
  },

  choices({ draft, roller, action, response }) {
    if (response || roller.pressure !== null) return [];
    if (action === "attack") return attackWarnings(roller);
    const standoff = action === "setup" ? standoffUnderWay(table) : undefined;
    return standoff ? [{ choices: coverChoices(standoff, roller, draft, true) }] : [];
  },

  response: ({ response }) =>
    COVERED.get(response) ? [{ note: localize("House.standoff.covered", { name: response.who.name }) }] : [],

  roll({ card }) {
    if (card.state === "undone") return [];
    if (card.answers.some((response) => FIRST_BLOW.get(response)))
      return [{ icon: "warning", text: localize("House.standoff.started", { name: card.who.name }) }];
    const stance = STANCE.get(card.roll);
    return stance && succeeded(card)
      ? [{ facts: [{ label: localize("House.standoff.name"), text: coverLabel(stance) }] }]
      : [];
  },

  controls: {
    show: ({ card }: CardCommand) => openDrawer("card", card),
    openCall: ({ actor }: ActorCommand) => openCall(actor),

    cover(details: StandoffCommands["cover"], draft) {
      const standoff = standoffUnderWay(table);
      const character = table.character(details.actor);
      // Sent even if either is gone, so that the referee gives the reason.
      const chosen = standoff && character ? coverIn(draft, standoff, character) : {};
      return send(STANDOFF.command("cover", { ...details, ...chosen }));
    },

    // The Join button names no actor: the newcomer is picked in the draft.
    coverBySetup({ actor }: Partial<ActorCommand>, draft) {
      const standoff = standoffUnderWay(table);
      if (!standoff) return warn(localize("Refusal.standoffOver"));
      const newcomers = joiners(standoff);
      const newcomer = newcomers.find(({ uuid }) => uuid === draft[JOINER_KEY]) ?? newcomers[0];
      const character = actor ? table.character(actor) : newcomer;
      if (!character) return;
      return startSetup(character, coverIn({}, standoff, character), localize("House.standoff.setupName"));
    },
  },
};
