import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { CLOCK_SIZES } from "../../rules/scenes/clocks";
import type { Control } from "../../ui/apps/control-types";
import { confirm } from "../../ui/apps/dialogs";
import { linesIn, openForm, textIn } from "../../ui/apps/form-window";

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
    submit: (values) =>
      send({
        type: "addClock",
        name: textIn(values, "name"),
        size: Number(textIn(values, "size")),
        secret: values.has("secret"),
        eachRound: values.has("eachRound"),
        lasting: values.has("lasting"),
        captions: linesIn(values, "captions"),
      }),
  });
}

export function openChaseForm(): Promise<void> {
  return openForm({
    title: localize("Tool.chase"),
    fields: { template: "clocks/chase", view: CLOCK_SIZES },
    submitLabel: localize("Chase.start"),
    submit(values) {
      const name = textIn(values, "name");
      const chase = { rival: name, fleeing: values.has("fleeing"), lead: Number(textIn(values, "lead")), ticks: [] };
      return send({ type: "addClock", name, size: Number(textIn(values, "size")), chase });
    },
  });
}
