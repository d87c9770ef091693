import { AddOnActorData } from "../../data/actors/add-on";
import { Setting } from "../../data/settings/setting";
import { systemPath } from "../../data/system";
import { isFromThisTab } from "../../data/update-origin";
import { isBroken, isOut } from "../../rules/characters/character";
import { isInFullDefense, setupsOf } from "../../rules/characters/conditions";
import { BLANK_CHARACTER, type Character } from "../../rules/model/character";
import { POOLS } from "../../rules/model/pool";
import type { Table } from "../../rules/model/table";
import { update } from "../foundry/documents";
import { localize } from "../foundry/localize";
import { catchUp } from "../foundry/up-to-date";
import { enqueue } from "../referee/queue";
import { characterData } from "./models";
import { setupName } from "./names";
import { table, withHouseRules } from "./table";

interface TokenStatus {
  id: string;
  icon?: string;
  /** The field of `system` that it depends on. It is synced only when that changes, so the GM can set it by hand. */
  dependsOn: string;
  applies: (character: Character) => boolean;
  overlay?: boolean;
}

const CORE_STATUSES: TokenStatus[] = [
  { id: "out", dependsOn: "grit", applies: isOut, overlay: true },
  { id: "broken", dependsOn: "resolve", applies: isBroken },
  { id: "setup", dependsOn: "holdings", applies: (character) => setupsOf(character, table).length > 0 },
  {
    id: "fullDefense",
    icon: "full-defense",
    dependsOn: "holdings",
    applies: (character) => isInFullDefense(character, table),
  },
];

/** An icon that an add-on game's tokens have for as long as it applies. */
export interface GameStatus {
  id: string;
  /** A whole language key. */
  name: string;
  img: string;
  /** It covers the token. */
  overlay?: boolean;
  applies(character: Character, table: Table): boolean;
}

const statuses: TokenStatus[] = [];
const gameStatuses: Omit<TokenStatus, "dependsOn">[] = [];
/** What Foundry has been given for each. */
const entries: { id: string; name: string; img: string; hud: boolean }[] = [];

/** The scene and house rules under which every actor's statuses were last synced. */
export const statusesSyncedFor = new Setting<string>("markedUnder", "");

export function hasConditionStatus(actor: Actor): boolean {
  return statuses.some(({ id, dependsOn }) => dependsOn === "holdings" && actor.statuses.has(id));
}

/** The effect carries the Setups' names, for wherever Foundry or a module lists a token's effects. */
async function nameSetupStatus(actor: Actor, character: Character, beforeWrite: () => Promise<void>): Promise<void> {
  const effect = actor.effects.find(({ statuses }) => statuses.has("setup"));
  const name = localize("Setup.held", {
    name: setupsOf(character, table)
      .map((setup) => setupName(setup.name))
      .join(", "),
  });
  if (!effect || effect.name === name) return;
  await beforeWrite();
  await update(effect, { name });
}

/** Adds or removes the statuses that depend on these fields of `system`. `beforeWrite` may wait, or throw. */
export async function syncStatuses(actor: Actor, changed: readonly string[], beforeWrite = catchUp): Promise<void> {
  // Read afresh each time, because the actor may have changed during a wait.
  const current = (): Character => withHouseRules(characterData(actor)?.toCharacter() ?? BLANK_CHARACTER);
  // A change of skills can change a hero's pools, and so can a house rule's records.
  const fields = changed.some((field) => field === "skills" || field === "notes") ? [...changed, ...POOLS] : changed;
  // An add-on game's statuses follow its rules at all times, and Out is left to the GM.
  const isAddOn = characterData(actor) instanceof AddOnActorData;
  const due = isAddOn ? gameStatuses : statuses.filter(({ dependsOn }) => fields.includes(dependsOn));
  for (const { id, applies, overlay = false } of due) {
    const isWrong = (): boolean => actor.statuses.has(id) !== applies(current());
    if (isWrong()) await beforeWrite();
    if (isWrong()) await actor.toggleStatusEffect(id, { active: !actor.statuses.has(id), overlay });
    if (id === "setup" && actor.statuses.has(id)) await nameSetupStatus(actor, current(), beforeWrite);
  }
}

export function registerStatus(status: TokenStatus): void {
  const { id, icon = id, dependsOn } = status;
  statuses.push(status);
  // A status that follows a condition is kept off the token's menu, since toggling it there would do nothing.
  const hud = dependsOn !== "holdings";
  const entry = { id, name: `FM.Status.${id}`, img: systemPath(`assets/icons/${icon}.svg`), hud };
  entries.push(entry);
  CONFIG.statusEffects.push(entry);
}

/** Of all the statuses, only Out stays on the token's menu. */
export function registerGameStatuses(added: readonly GameStatus[]): void {
  for (const entry of entries) entry.hud = entry.id === "out";
  for (const { id, name, img, overlay, applies } of added) {
    gameStatuses.push({ id, overlay, applies: (character) => applies(character, table) });
    CONFIG.statusEffects.push({ id, name, img, hud: false });
  }
}

export function registerStatuses(): void {
  statusesSyncedFor.register();
  // Foundry's own statuses, such as Dead and Prone, would show on a token and mean nothing.
  CONFIG.statusEffects = [];
  CORE_STATUSES.forEach(registerStatus);
  CONFIG.specialStatusEffects.DEFEATED = "out";

  Hooks.on("updateActor", (actor, changes, options) => {
    if (!changes.system || actor.pack || !isFromThisTab(options)) return;
    void enqueue(() => syncStatuses(actor, Object.keys(changes.system ?? {})));
  });
}
