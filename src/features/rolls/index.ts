import { send } from "../../platform/referee";
import type { RollCard } from "../../rules/model/card";
import type { CardActorCommand, CardCommand } from "../../rules/model/command";
import type { Control } from "../../ui/apps/control-types";
import { registerCardView } from "../../ui/cards/registry";
import { numberOrNull } from "../../ui/format/labels";
import { declarationFrom } from "../../ui/roll-panel/declaration";
import { keepRollPanelCurrent } from "../../ui/roll-panel/panel";
import { rollCardView } from "./card-view";
import { registerLessons } from "./lessons";

function asSeen({ id, revision }: RollCard): CardCommand {
  return { card: id, revision };
}

function partOf(card: RollCard, { data }: Control): CardActorCommand {
  return { ...asSeen(card), actor: data.actor ?? "" };
}

export function registerRolls(): void {
  keepRollPanelCurrent();
  registerLessons();
  registerCardView("roll", {
    template: "rolls/card",
    view: rollCardView,
    controls: {
      defend: ({ card, draft }, control) => {
        const part = partOf(card, control);
        return send({ type: "defend", ...part, ...declarationFrom(draft, part.actor, control.data.skill ?? "") });
      },
      allowDefense: ({ card }, control) =>
        send({ type: "allowDefense", ...partOf(card, control), skill: control.value }),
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
  });
}
