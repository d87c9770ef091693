import { send } from "../../platform/referee";
import type { RollCard } from "../../rules/cards/roll";
import type { OnCard, PartOfCard } from "../../rules/commands/answer";
import { registerCard } from "../../ui/cards/registry";
import type { Control } from "../../ui/controls";
import { declared } from "../../ui/declaring";
import { numberOrNull } from "../../ui/labels";
import { keepRollPanelCurrent } from "../../ui/roll-panel/panel";
import { rollCardView } from "./card-view";
import { registerLessons } from "./lessons";

function asSeen({ id, revision }: RollCard): OnCard {
  return { card: id, revision };
}

function partOf(card: RollCard, { data }: Control): PartOfCard {
  return { ...asSeen(card), actor: data.actor ?? "" };
}

export function registerRolls(): void {
  keepRollPanelCurrent();
  registerLessons();
  registerCard("roll", () => ({
    template: "rolls/card",
    view: rollCardView,
    controls: {
      defend: ({ card, draft }, control) => {
        const part = partOf(card, control);
        return send({ type: "defend", ...part, ...declared(draft, part.actor, control.data.skill ?? "") });
      },
      allowDefense: ({ card }, control) =>
        send({ type: "allowDefense", ...partOf(card, control), skill: control.value }),
      takeWound: ({ card, draft }, control) =>
        send({ type: "takeWound", ...partOf(card, control), name: draft[`wound ${control.data.actor}`] ?? "" }),
      reroll: ({ card }, control) => send({ type: "reroll", ...partOf(card, control) }),
      setDifficulty: ({ card }, { value }) =>
        send({ type: "setDifficulty", card: card.id, difficulty: numberOrNull(value) }),
      offerCost: ({ card, draft }) => send({ type: "offerCost", ...asSeen(card), text: draft.cost ?? "" }),
      answerCost: ({ card }, { data }) => send({ type: "answerCost", ...asSeen(card), take: data.answer === "take" }),
      giveGift: ({ card }) => send({ type: "giveGift", ...asSeen(card) }),
      giveSetup: ({ card, draft }, { data }) =>
        send({ type: "nameBeneficiary", ...asSeen(card), holder: data.holder ?? "", name: draft.setup }),
      tick: ({ card }, { data }) => send({ type: "tickClock", card: card.id, clock: data.clock ?? "" }),
    },
  }));
}
