import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { CLOCK_SIZES } from "../../rules/scenes/clocks";
import type { Control } from "../../ui/apps/control-types";
import { confirm } from "../../ui/apps/dialogs";
import { openForm, textIn } from "../../ui/apps/form-window";

export async function confirmRemoval({ data: { clock = "", name = "" } }: Control): Promise<void> {
  const title = localize("Clock.remove", { name });
  if (await confirm({ title, lines: [localize("Clock.askRemove", { name })], yes: localize("Clock.removeIt") }))
    await send({ type: "removeClock", clock });
}

export function openClockForm(): Promise<void> {
  return openForm({
    title: localize("Tool.clock"),
    fields: { template: "clocks/new", view: CLOCK_SIZES },
    submitLabel: localize("Clock.add"),
    submit: (values) => send({ type: "addClock", name: textIn(values, "name"), size: Number(textIn(values, "size")) }),
  });
}
