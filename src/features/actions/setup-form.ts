import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { possibleTargets } from "../../platform/world/targets";
import { sideOf } from "../../rules/scenes/turns";
import { openForm, textIn } from "../../ui/apps/form-window";

export function openSetupForm(): Promise<void> {
  const characters = possibleTargets().toSorted((one, other) => sideOf(other).localeCompare(sideOf(one)));
  return openForm({
    title: localize("Tool.setup"),
    fields: {
      template: "actions/give-setup",
      view: { holders: characters.map(({ uuid, name }) => ({ value: uuid, label: name })) },
    },
    submitLabel: localize("Setup.give"),
    submit: (values) => send({ type: "giveSetup", actor: textIn(values, "holder"), name: textIn(values, "name") }),
  });
}
