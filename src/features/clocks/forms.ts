import { send } from "../../platform/referee";
import { say } from "../../platform/words";
import { CLOCK_SIZES } from "../../rules/clocks";
import type { Control } from "../../ui/controls";
import { confirm } from "../../ui/dialogs";
import { openForm, textIn } from "../../ui/form-window";

export async function remove({ data: { clock = "", name = "" } }: Control): Promise<void> {
  const title = say("Clock.remove", { name });
  if (await confirm({ title, lines: [say("Clock.askRemove", { name })], yes: say("Clock.removeIt") }))
    await send({ type: "removeClock", clock });
}

export function openClockForm(): Promise<void> {
  return openForm({
    title: say("Tool.clock"),
    fields: { template: "clocks/new", view: CLOCK_SIZES },
    submitLabel: say("Clock.add"),
    submit: (values) => send({ type: "addClock", name: textIn(values, "name"), size: Number(textIn(values, "size")) }),
  });
}
