import { send } from "../platform/referee";
import { table } from "../platform/table";
import { say, sayCount } from "../platform/words";
import { openForm, textIn } from "./form-window";

export function openAwardForm(reason = ""): Promise<void> {
  const heroes = table
    .party()
    .map(({ uuid, name, img, chips }) => ({ uuid, name, img, note: sayCount("Chips.count", chips) }));
  return openForm({
    title: say("Tool.award"),
    fields: { template: "party/award", view: { heroes, reason } },
    submitLabel: say("Award.give"),
    submit: (values) =>
      send({ type: "award", heroes: values.getAll("hero").map(String), reason: textIn(values, "reason") }),
  });
}
