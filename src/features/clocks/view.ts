import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import type { Clock } from "../../rules/model/scene";
import type { Handlers } from "../../ui/apps/control-types";
import { confirmRemoval } from "./forms";

export interface ClockView extends Pick<Clock, "id" | "name" | "size"> {
  filled: number;
  full: boolean;
  label: string;
}

export function clockView({ id, name, size, ticks }: Clock): ClockView {
  const filled = Math.min(ticks.length, size);
  return { id, name, size, filled, full: filled === size, label: localize("Clock.reading", { filled, size }) };
}

export const CLOCK_CONTROLS: Handlers = {
  tick: ({ data }) => send({ type: "tickClock", clock: data.clock ?? "" }),
  untick: ({ data }) => send({ type: "untickClock", clock: data.clock ?? "" }),
  remove: confirmRemoval,
};
