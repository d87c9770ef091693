import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import type { Character } from "../../rules/model/character";
import { succeeded } from "../../rules/rolls/roll-card";
import type { Block, Details } from "../../ui/blocks/block";
import { commandOf } from "../../ui/blocks/presses";
import type { HouseRuleView } from "../../ui/blocks/view";
import { startSetup } from "../../ui/roll-panel/start-setup";
import {
  callerOf,
  coverChoices,
  coverIn,
  coverWords,
  JOINER_KEY,
  joiners,
  phaseOf,
  postureOf,
  standoffBlocks,
} from "./card-view";
import { isAtCloseQuarters } from "./close-quarters";
import { openCall, openCloseQuarters } from "./forms";
import { COVERED, FIRST_BLOW } from "./rule";
import { STANCE, stanceOf, standoffUnderWay } from "./state";

function beforeAttacking({ uuid }: Character): Block[] {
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
    kicker: callerOf(shown.card),
    icon: "attack",
    blocks: standoffBlocks(shown),
  }),

  strip() {
    const standoff = standoffUnderWay(table);
    return standoff ? [phaseOf(standoff)] : [];
  },

  row({ character: { uuid } }) {
    const standoff = standoffUnderWay(table);
    const stance = standoff && stanceOf(standoff, uuid);
    if (stance) return [{ note: postureOf(stance) }];
    return isAtCloseQuarters(uuid, table) ? [{ note: localize("House.standoff.close") }] : [];
  },

  choices({ draft, roller, action, response }) {
    if (response || roller.pressure !== null) return [];
    if (action === "attack") return beforeAttacking(roller);
    const standoff = action === "setup" && standoffUnderWay(table);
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
      ? [{ facts: [{ label: localize("House.standoff.name"), text: coverWords(stance) }] }]
      : [];
  },

  controls: {
    openCall: ({ actor }) => openCall(String(actor)),

    cover(details: Details, draft) {
      const standoff = standoffUnderWay(table);
      const character = table.character(String(details.actor));
      return send(
        commandOf("standoff", {
          act: "cover",
          details: { ...details, ...(standoff && character && coverIn(draft, standoff, character)) },
        }),
      );
    },

    coverBySetup({ actor }, draft) {
      const standoff = standoffUnderWay(table);
      if (!standoff) return warn(localize("Refusal.standoffOver"));
      const newcomers = joiners(standoff);
      const character = actor
        ? table.character(String(actor))
        : (newcomers.find(({ uuid }) => uuid === draft[JOINER_KEY]) ?? newcomers[0]);
      return character && startSetup(character, coverIn({}, standoff, character), localize("House.standoff.setupName"));
    },
  },
};
