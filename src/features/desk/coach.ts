// Advice about chips, for the GM alone.
import { currentSession } from "../../platform/session";
import { announceTableChange, table } from "../../platform/table";
import { inform, say } from "../../platform/words";
import { type Advice, adviceOn } from "../../rules/session";
import { heroesPresent } from "../../rules/table";
import { coaching, dismissed } from "./settings";

const RETHINK_MS = 30_000;
const DISMISSALS_KEPT = 30;

/** Reading the whole session after every change would slow the referee down. */
let advice: Advice[] | undefined;

function rethink(): void {
  advice = undefined;
  announceTableChange();
}

setInterval(rethink, RETHINK_MS);
coaching.onChange(rethink);
dismissed.onChange(rethink);
// Advice that has just been followed goes at once.
Hooks.on("updateActor", () => void (advice?.length && rethink()));

export function coachView(): object | null {
  advice ??= coaching.get()
    ? adviceOn(currentSession(), heroesPresent(table)).filter(({ id }) => !dismissed.get().ids.includes(id))
    : [];
  const [first] = advice;
  return first
    ? { id: first.id, text: say(`Coach.${first.kind}`, { name: first.name }), award: first.kind === "noChip" }
    : null;
}

export async function dismiss(id: string): Promise<void> {
  await dismissed.set({ ids: [...dismissed.get().ids, id].slice(-DISMISSALS_KEPT) });
}

export async function silence(): Promise<void> {
  await coaching.set(false);
  inform(say("Coach.silenced"));
}
