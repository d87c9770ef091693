import { localize, localizeCount } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import { openForm, textIn } from "../../ui/apps/form-window";

export function openAwardForm(reason = ""): Promise<void> {
  const heroes = table
    .party()
    .map(({ uuid, name, img, chips }) => ({ uuid, name, img, note: localizeCount("Chips.count", chips) }));
  return openForm({
    title: localize("Tool.award"),
    fields: { template: "party/award", view: { heroes, reason } },
    submitLabel: localize("Award.give"),
    submit: (values) =>
      send({ type: "award", heroes: values.getAll("hero").map(String), reason: textIn(values, "reason") }),
  });
}
