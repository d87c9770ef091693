// Advice about chips, for the GM alone.
import { localize } from "../../platform/foundry/localize";
import { inform } from "../../platform/foundry/notifications";
import { announceTableChange } from "../../platform/world/changes";
import { currentSession } from "../../platform/world/session";
import { table } from "../../platform/world/table";
import { heroesPresent } from "../../rules/characters/character";
import { type Advice, adviceOn } from "../../rules/sessions/session";
import { coaching, dismissed } from "./settings";

const RETHINK_MS = 30_000;
const DISMISSALS_KEPT = 30;

/** Reading the whole session after every change would slow the referee down. */
let advice: Advice[] | undefined;

function rethink(): void {
  advice = undefined;
  announceTableChange();
}

export function keepAdviceCurrent(): void {
  Hooks.once("ready", () => game.user.isGM && setInterval(rethink, RETHINK_MS));
  coaching.onChange(rethink);
  dismissed.onChange(rethink);
  // Advice that has just been followed goes at once.
  Hooks.on("updateActor", () => {
    if (advice?.length) rethink();
  });
}

export function coachView(): object | null {
  advice ??= coaching.get()
    ? adviceOn(currentSession(), heroesPresent(table)).filter(({ id }) => !dismissed.get().ids.includes(id))
    : [];
  const [first] = advice;
  return first
    ? { id: first.id, text: localize(`Coach.${first.kind}`, { name: first.name }), award: first.kind === "noChip" }
    : null;
}

export async function dismissAdvice(id: string): Promise<void> {
  await dismissed.set({ ids: [...dismissed.get().ids, id].slice(-DISMISSALS_KEPT) });
}

export async function silenceCoach(): Promise<void> {
  await coaching.set(false);
  inform(localize("Coach.silenced"));
}
