import { send } from "../../../platform/referee";
import { table } from "../../../platform/table";
import { say, warn } from "../../../platform/words";
import { succeeded } from "../../../rules/cards/roll";
import type { Character } from "../../../rules/character";
import { COVERED, FIRST_BLOW } from "../../../rules/house/rules/standoff";
import { isAtCloseQuarters } from "../../../rules/house/rules/standoff/close-quarters";
import { STANCE, stanceOf, standoffUnderWay } from "../../../rules/house/rules/standoff/state";
import { type Block, commandOf, type HouseFace } from "../face";
import { startSetup } from "../setups";
import { openCall, openCloseQuarters } from "./standoff/forms";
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
} from "./standoff/views";

export { standoff as rule } from "../../../rules/house/rules/standoff";

function beforeAttacking({ uuid }: Character): Block[] {
  const standoff = standoffUnderWay(table);
  if (standoff && stanceOf(standoff, uuid))
    return standoff.bloodshed ? [] : [{ icon: "warning", text: say("House.standoff.wouldStart") }];
  if (!isAtCloseQuarters(uuid, table)) return [];
  const buttons = standoff ? [] : [{ act: "openCall", details: { actor: uuid }, label: say("Tool.standoff") }];
  return [{ icon: "warning", text: say("House.standoff.closeRule"), buttons }];
}

export const face: HouseFace = {
  tools: [
    { id: "standoff", icon: "warning", offered: () => !standoffUnderWay(table), use: () => openCall() },
    { id: "closeQuarters", icon: "lock", use: openCloseQuarters },
  ],

  card: (viewing) => ({
    title: say("House.standoff.name"),
    kicker: callerOf(viewing.card),
    icon: "attack",
    blocks: standoffBlocks(viewing),
  }),

  strip() {
    const standoff = standoffUnderWay(table);
    return standoff ? [phaseOf(standoff)] : [];
  },

  row({ character: { uuid } }) {
    const standoff = standoffUnderWay(table);
    const stance = standoff && stanceOf(standoff, uuid);
    if (stance) return [{ note: postureOf(stance) }];
    return isAtCloseQuarters(uuid, table) ? [{ note: say("House.standoff.close") }] : [];
  },

  choices({ draft, roller, action, answer }) {
    if (answer || roller.pressure !== null) return [];
    if (action === "attack") return beforeAttacking(roller);
    const standoff = action === "setup" && standoffUnderWay(table);
    return standoff ? [{ choices: coverChoices(standoff, roller, draft, true) }] : [];
  },

  answer: ({ answer }) =>
    COVERED.in(answer) ? [{ note: say("House.standoff.covered", { name: answer.who.name }) }] : [],

  roll({ card }) {
    if (card.state === "undone") return [];
    if (card.answers.some((answer) => FIRST_BLOW.in(answer)))
      return [{ icon: "warning", text: say("House.standoff.started", { name: card.who.name }) }];
    const stance = STANCE.in(card.roll);
    return stance && succeeded(card)
      ? [{ facts: [{ label: say("House.standoff.name"), text: coverWords(stance) }] }]
      : [];
  },

  controls: {
    openCall: ({ actor }) => openCall(String(actor)),

    cover(details, draft) {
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
      if (!standoff) return warn(say("Refusal.standoffOver"));
      const newcomers = joiners(standoff);
      const character = actor
        ? table.character(String(actor))
        : (newcomers.find(({ uuid }) => uuid === draft[JOINER_KEY]) ?? newcomers[0]);
      return character && startSetup(character, coverIn({}, standoff, character), say("House.standoff.setupName"));
    },
  },
};
