// What this user has opened or picked in the dock. None of it is part of the game.
import { Setting } from "../../data/settings/setting";
import { combatOf } from "../../platform/world/fights";
import { table } from "../../platform/world/table";
import { choosesFor } from "../../platform/world/why-refused";
import type { Character } from "../../rules/model/character";
import type { Fight } from "../../rules/model/fight";
import { waitingList } from "../../rules/waiting/list";

export const dockLayout = new Setting<{ edge: "bottom" | "top"; folded: boolean }>(
  "dock",
  { edge: "bottom", folded: false },
  { scope: "client" },
);

export interface Drawer {
  name: string;
  /** The UUID of the character, or the id of the card, that it shows. */
  subject: string;
}

interface DockState {
  drawer: Drawer | null;
  /** For a player with several heroes: the one that they last picked. */
  hero: string;
  /** The enemy that the GM has clicked, and who attacks the next hero to be clicked. */
  attacker: string;
  /** The targets that the GM has picked for mooks, by `attackKey`. */
  mookTargets: Record<string, string>;
}

export const dockState: DockState = { drawer: null, hero: "", attacker: "", mookTargets: {} };

const listeners: (() => unknown)[] = [];

export function onDockChange(listener: () => unknown): void {
  listeners.push(listener);
}

/** Resolves once the dock shows the change. */
export async function changeDock(changes: Partial<DockState> = {}): Promise<void> {
  Object.assign(dockState, changes);
  await Promise.all(listeners.map((listener) => listener()));
}

export function isDrawerOpen(name: string, subject = ""): boolean {
  return dockState.drawer?.name === name && dockState.drawer.subject === subject;
}

/** The hero whose line a player's dock shows. */
export function dockHero(): Character | undefined {
  if (game.user.isGM) return undefined;
  const own = table.heroes().filter(({ uuid }) => choosesFor(uuid));
  const wanted = [dockState.hero, game.user.character?.uuid];
  const [picked] = wanted.flatMap((uuid) => own.filter((hero) => hero.uuid === uuid));
  return picked ?? own.find(({ benched }) => !benched) ?? own[0];
}

/** A player's own fight, wherever it is; otherwise the one in view. */
export function dockCombat(): Combat | undefined {
  return combatOf(dockHero()?.uuid ?? "") ?? game.combat ?? undefined;
}

export function dockFight(): Fight | undefined {
  return table.fight(dockCombat()?.id ?? "");
}

/** Whether the waiting list has this character's turn on it. */
export function isUp(uuid: string): boolean {
  return waitingList(table).some(({ kind, who }) => kind === "turn" && who?.uuid === uuid);
}
