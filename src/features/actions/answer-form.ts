import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { openQuestions } from "../../platform/world/session";
import { askForText } from "../../ui/apps/form-window";

/** For a question whose card is out of sight, or has been deleted. */
export async function openAnswerForm(question: string | undefined): Promise<void> {
  const card = openQuestions().find(({ id }) => id === question);
  if (!card) return;
  await askForText({
    title: localize("Desk.answerTo", { name: card.who.name }),
    note: card.question,
    label: localize("Facts.answer"),
    submitLabel: localize("Facts.give"),
    submit: (text) => send({ type: "answerQuestion", card: card.id, actor: card.who.uuid, text }),
  });
}
