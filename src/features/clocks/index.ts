import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { table } from "../../platform/world/table";
import type { Clock } from "../../rules/model/scene";
import { registerTool } from "../../ui/apps/gm-tools";
import { addToStrip } from "../../ui/apps/strip";
import { confirmRemoval, openClockForm } from "./forms";

interface ClockView extends Pick<Clock, "id" | "name" | "size"> {
  filled: number;
  full: boolean;
  label: string;
}

interface ClocksView {
  clocks: ClockView[];
  isGM: boolean;
}

function clockView({ id, name, size, ticks }: Clock): ClockView {
  const filled = Math.min(ticks.length, size);
  return { id, name, size, filled, full: filled === size, label: localize("Clock.reading", { filled, size }) };
}

function clocksView(): ClocksView | null {
  const clocks = table.clocks().map(clockView);
  return clocks.length > 0 ? { clocks, isGM: game.user.isGM } : null;
}

export function registerClocks(): void {
  registerTool({ id: "clock", icon: "clock", use: openClockForm });
  addToStrip("clocks/strip", clocksView, {
    tick: ({ data }) => send({ type: "tickClock", clock: data.clock ?? "" }),
    untick: ({ data }) => send({ type: "untickClock", clock: data.clock ?? "" }),
    remove: confirmRemoval,
  });
}
