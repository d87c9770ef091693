import { send } from "../../platform/referee";
import { possibleTargets } from "../../platform/targets";
import { say } from "../../platform/words";
import { sideOf } from "../../rules/turns";
import { openForm, textIn } from "../../ui/form-window";

export function openSetupForm(): Promise<void> {
  const characters = possibleTargets().toSorted((one, other) => sideOf(other).localeCompare(sideOf(one)));
  return openForm({
    title: say("Tool.setup"),
    fields: {
      template: "deeds/give-setup",
      view: { holders: characters.map(({ uuid, name }) => ({ value: uuid, label: name })) },
    },
    submitLabel: say("Setup.give"),
    submit: (values) => send({ type: "giveSetup", actor: textIn(values, "holder"), name: textIn(values, "name") }),
  });
}
