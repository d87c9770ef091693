import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import { characterOf, skillList } from "../../platform/world/table";
import type { Command } from "../../rules/model/command";
import { askForTextThenSend } from "../../ui/apps/form-window";
import { startRoll } from "../../ui/roll-panel";
import { draftKey } from "../../ui/roll-panel/declaration";

/** A click on a Knack: it opens the roll panel, asks for a question, or is used at once. */
export async function startKnack(actor: Actor, id: string): Promise<unknown> {
  const knack = characterOf(actor)?.knacks.find((known) => known.id === id);
  if (knack?.shape === "bonus") {
    if (!skillList().skills.includes(knack.skill))
      return warn(localize("Refusal.knackHasNoSkill", { knack: knack.name }));
    return startRoll(actor, knack.skill, false, { draft: { [draftKey("knack", actor.uuid)]: id } });
  }
  const command = (question = ""): Command => ({ type: "useKnack", actor: actor.uuid, knack: id, question });
  if (!knack?.question) return send(command());
  const submitLabel = localize(knack.shape === "spend" ? "Facts.askForChip" : "Facts.ask");
  return askForTextThenSend(
    { title: knack.name, label: localize("Facts.question"), note: localize("Knack.question.hint"), submitLabel },
    command,
  );
}
