import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import type { Clock } from "../../rules/model/scene";
import { registerTool } from "../../ui/apps/gm-tools";
import { addToStrip } from "../../ui/apps/strip";
import { openClockForm, remove } from "./forms";

function clockView({ id, name, size, ticks }: Clock): object {
  const filled = Math.min(ticks.length, size);
  return { id, name, size, filled, full: filled === size, label: localize("Clock.reading", { filled, size }) };
}

function clocksView(): object | null {
  const clocks = table.clocks().map(clockView);
  return clocks.length > 0 ? { clocks, isGM: game.user.isGM } : null;
}

export function registerClocks(): void {
  registerTool({ id: "clock", icon: "clock", use: () => openClockForm() });
  addToStrip("clocks/strip", clocksView, {
    tick: ({ data }) => send({ type: "tickClock", clock: data.clock ?? "" }),
    untick: ({ data }) => send({ type: "untickClock", clock: data.clock ?? "" }),
    remove: (control) => remove(control),
  });
}
