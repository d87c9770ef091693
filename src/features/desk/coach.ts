// Advice about chips, for the GM alone.
import { Setting } from "../../data/settings/setting";
import { localize } from "../../platform/foundry/localize";
import { inform } from "../../platform/foundry/notifications";
import { tableTime } from "../../platform/referee/table-time";
import { announceTableChange } from "../../platform/world/changes";
import { cardsSince } from "../../platform/world/session";
import { table } from "../../platform/world/table";
import { heroesPresent } from "../../rules/characters/character";
import { adviceOn, eveningAt, type Advice } from "../../rules/sessions/evening";

const coaching = new Setting<boolean>("coaching", true, { listed: true });
const dismissed = new Setting<{ ids: string[] }>("dismissedAdvice", { ids: [] }, { scope: "client" });

const REFRESH_MS = 30_000;
const DISMISSALS_KEPT = 30;

/** Cached, because reading the log after every change would slow the referee down. */
let advice: Advice[] | undefined;

function refreshAdvice(): void {
  advice = undefined;
  announceTableChange();
}

export function registerCoach(): void {
  coaching.register();
  dismissed.register();
  Hooks.once("ready", () => {
    if (game.user.isGM) setInterval(refreshAdvice, REFRESH_MS);
  });
  coaching.onChange(refreshAdvice);
  dismissed.onChange(refreshAdvice);
  // The GM may just have followed the advice, for example by awarding a chip.
  Hooks.on("updateActor", () => {
    if (advice?.length) refreshAdvice();
  });
}

function currentAdvice(): Advice[] {
  const evening = eveningAt(table, tableTime());
  const all = evening ? adviceOn(evening, heroesPresent(table), cardsSince(evening.began)) : [];
  return all.filter(({ id }) => !dismissed.get().ids.includes(id));
}

export interface CoachView {
  id: string;
  text: string;
  /** Whether to show the button that awards a chip. */
  award: boolean;
}

export function coachView(): CoachView | null {
  advice ??= coaching.get() ? currentAdvice() : [];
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
