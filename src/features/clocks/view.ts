import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import type { MarkerCommand } from "../../rules/model/command";
import type { Chase, Clock } from "../../rules/model/scene";
import { chaseState, isKnownToPlayers } from "../../rules/scenes/clocks";
import type { Control, Handlers } from "../../ui/apps/control-types";
import { confirmRemoval } from "./forms";

interface MarkerView {
  name: string;
  isRival: boolean;
  label: string;
  /** One for each space of the track; true where the marker stands. */
  spaces: boolean[];
}

export interface ClockView extends Pick<Clock, "id" | "name" | "size"> {
  filled: number;
  label: string;
  /** Players cannot see it. */
  hidden: boolean;
  markers: MarkerView[] | undefined;
}

function markersOf(clock: Clock, chase: Chase): MarkerView[] {
  const { heroes, rival } = chaseState(clock, chase);
  const marker = (name: string, space: number, isRival: boolean): MarkerView => ({
    name,
    isRival,
    label: localize("Chase.position", { name, space, size: clock.size }),
    spaces: Array.from({ length: clock.size + 1 }, (_, index) => index === space),
  });
  return [marker(chase.rival, rival, true), marker(localize("Chase.heroes"), heroes, false)];
}

function chaseLabel(clock: Clock, chase: Chase): string {
  const { heroes, rival, result } = chaseState(clock, chase);
  const role = chase.fleeing ? "fleeing" : "chasing";
  return result
    ? localize(`Chase.${role}.${result}`)
    : localize(`Chase.${role}.gap`, { gap: Math.abs(heroes - rival) });
}

export function clockView(clock: Clock): ClockView {
  const { id, name, size, ticks, captions, chase } = clock;
  const filled = Math.min(ticks.length, size);
  const reading = filled === size ? localize("Clock.full") : localize("Clock.reading", { filled, size });
  const label = chase ? chaseLabel(clock, chase) : [reading, captions?.[filled - 1]].filter(Boolean).join(" · ");
  return { id, name, size, filled, label, hidden: !isKnownToPlayers(clock), markers: chase && markersOf(clock, chase) };
}

function markerOf({ data }: Control): MarkerCommand {
  return { clock: data.clock ?? "", rival: data.rival === "true" };
}

export const CLOCK_CONTROLS: Handlers = {
  tick: (control) => send({ type: "tickClock", ...markerOf(control) }),
  untick: (control) => send({ type: "untickClock", ...markerOf(control) }),
  showClock: ({ data }) => send({ type: "hideClock", clock: data.clock ?? "", secret: false }),
  remove: confirmRemoval,
};
