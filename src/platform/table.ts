// The world as the rules see it.
import { HeroData } from "../data/actors/hero";
import { inForce } from "../data/in-force";
import { modelOf } from "../data/model";
import { isCardOf } from "../rules/cards/card";
import { type Character, seenUnder } from "../rules/character";
import { applyToClocks, type Clock } from "../rules/clocks";
import { applyEffects, ofKind, tableNotesAfter } from "../rules/effects";
import type { HouseNote } from "../rules/house/notes";
import { type CommandFor, objectionWith } from "../rules/judging";
import { BY_THE_BOOK, MANUAL_OPTIONS, type TableOptions } from "../rules/options";
import type { Refusal } from "../rules/refusal";
import { ROLL_HANDLERS } from "../rules/roll-handlers";
import { applyToSceneCount, type SceneCount } from "../rules/scenes";
import { type SkillList, skillListOf } from "../rules/skills";
import type { Seat, Table } from "../rules/table";
import { latestAction, pendingEffects, responseTo } from "./card-index";
import { onDiceLanded } from "./dice-show";
import { actorAt, cardData, characterData } from "./documents";
import { combatOf, fightIn } from "./fights";
import { canRead } from "./privacy";
import { isGMConnected } from "./referee/lease";
import { Setting } from "./settings";
import { positionsOf } from "./zones";

export const sceneCount = new Setting<SceneCount>("sceneCount", { current: 0, highest: 0 });
export const clockList = new Setting<{ clocks: Clock[]; receipts?: string[] }>("clocks", { clocks: [] });
export const tableNotes = new Setting<{ notes: HouseNote[]; receipts?: string[] }>("houseNotes", { notes: [] });

export const optionSettings = Object.entries(MANUAL_OPTIONS).map(
  ([key, initial]) => [key, new Setting<boolean>(key, initial, { listed: true })] as const,
);

/** Effects that a card has yet to apply count as applied, so that a slow write cannot let a chip be spent twice. */
export function characterOf(actor: Actor | null | undefined): Character | undefined {
  const stored = characterData(actor)?.toCharacter();
  return stored && seen(applyEffects(stored, pendingEffects()));
}

/** As the house rules show them. */
export function seen(stored: Character): Character {
  return inForce.options.house ? seenUnder(inForce.options, stored, table.scene) : stored;
}

export function seatOf(user: User): Seat {
  return {
    id: user.id ?? "",
    isGM: user.isGM,
    owns: (uuid) => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false,
    sees: (id) => canRead(game.messages.get(id), user),
  };
}

function scenesCounted(): SceneCount {
  return ofKind(pendingEffects(), "scene").reduce(applyToSceneCount, sceneCount.get());
}

export const table: Table = {
  get options(): TableOptions {
    return {
      ...BY_THE_BOOK,
      ...Object.fromEntries(optionSettings.map(([key, setting]) => [key, setting.get()])),
      ...inForce.options,
    };
  },
  get scene(): number {
    return scenesCounted().current;
  },
  get nextScene(): number {
    return scenesCounted().highest + 1;
  },
  get refereed(): boolean {
    return isGMConnected();
  },
  character: (uuid) => characterOf(actorAt(uuid)),
  party: () =>
    game.actors
      .filter((actor) => modelOf(actor, HeroData)?.benched === false)
      .flatMap((actor) => characterOf(actor) ?? [])
      .sort((one, other) => one.name.localeCompare(other.name)),
  card: (id) => cardData(id)?.toCard(),
  latestAction,
  players: () => game.users.filter((user) => user.active && !user.isGM).map(seatOf),
  responseTo: (prompt, uuid) => [table.card(responseTo(prompt, uuid))].find((card) => isCardOf(card, "roll")),
  fight: (id) => fightIn(game.combats.get(id), pendingEffects()),
  fightOf: (uuid) => fightIn(combatOf(uuid), pendingEffects()),
  positions: positionsOf,
  clocks: () => ofKind(pendingEffects(), "clock", "tick").reduce(applyToClocks, clockList.get().clocks),
  notes: () => tableNotesAfter(tableNotes.get().notes, pendingEffects()),
};

export function skillList(): SkillList {
  return skillListOf(inForce.options);
}

const watchers: (() => void)[] = [];
let announced = false;

/** Calls back, once for a burst of changes, when something that the table reports may have changed. */
export function onTableChange(watcher: () => void): void {
  watchers.push(watcher);
}

export function announceTableChange(): void {
  if (announced || !game.ready) return;
  announced = true;
  queueMicrotask(() => {
    announced = false;
    watchers.forEach((watcher) => watcher());
  });
}

export function registerTable(): void {
  for (const setting of [sceneCount, clockList, tableNotes, ...optionSettings.map(([, option]) => option)]) {
    setting.register();
    setting.onChange(announceTableChange);
  }
  for (const document of ["Actor", "Item", "Token", "ChatMessage", "Scene", "Region", "Combat", "Combatant"] as const) {
    for (const event of ["create", "update", "delete"] as const) Hooks.on(`${event}${document}`, announceTableChange);
  }
  // A token that is marked out leaves the order of turns.
  Hooks.on("createActiveEffect", announceTableChange);
  Hooks.on("deleteActiveEffect", announceTableChange);
  onDiceLanded(announceTableChange);
  Hooks.on("canvasReady", announceTableChange);
  Hooks.on("userConnected", announceTableChange);
  Hooks.once("ready", announceTableChange);
}

/** As `objection`, for what a roll's card offers. */
export function rollObjection(command: CommandFor<typeof ROLL_HANDLERS>): Refusal | null {
  return objectionWith(ROLL_HANDLERS, table, seatOf(game.user), command);
}
