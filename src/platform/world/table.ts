// The world as the rules see it.
import { AddOnActorData } from "../../data/actors/add-on";
import type { CharacterData } from "../../data/actors/character";
import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { currentOptions, realDice } from "../../data/settings/table-options";
import { clockList, sceneCount, sessionMarks, storyEntries, tableRecords } from "../../data/settings/table-state";
import { isOut, withRuleChanges } from "../../rules/characters/character";
import { latestActionOf } from "../../rules/characters/history";
import { skillListOf } from "../../rules/characters/skills";
import { applyEffects, ofKind, tableRecordsAfter } from "../../rules/engine/effects";
import { addOnGame } from "../../rules/engine/registry";
import type { Character } from "../../rules/model/character";
import type { Fight } from "../../rules/model/fight";
import type { TableOptions } from "../../rules/model/options";
import type { SceneCount } from "../../rules/model/scene";
import type { SkillList } from "../../rules/model/skills";
import type { Table, TableUser } from "../../rules/model/table";
import { applyToClocks, clockEffectsIn } from "../../rules/scenes/clocks";
import { applyToSceneCount } from "../../rules/scenes/scene-count";
import { applyToTime } from "../../rules/scenes/world-time";
import { applyToSessionMarks } from "../../rules/sessions/tally";
import { applyToStory } from "../../rules/story/entries";
import { actorAt } from "../foundry/documents";
import { canRead } from "../foundry/privacy";
import { isGMConnected } from "../foundry/users";
import { pendingEffects, waitingCards } from "./card-index";
import { tableCache, untilChange } from "./changes";
import { combatOf, fightIn } from "./fights";
import { cardData, characterData, everyActor } from "./models";
import { hasHiddenToken, shownAs } from "./names";
import { mapOf, positionsOf } from "./zones";

function storedCharacter(uuid: string): Character | undefined {
  const stored = characterData(actorAt(uuid))?.toCharacter();
  return stored && applyEffects(stored, pendingEffects());
}

/** Effects that a card has yet to apply count as applied, so that a slow write cannot let a chip be spent twice. */
function inPlay(actor: Actor, stored: Character, options: TableOptions): Character {
  const markedOut = actor.statuses.has("out") && !isOut(withHouseRules(stored));
  return withRuleChanges(
    options,
    { ...applyEffects(stored, pendingEffects()), ...shownAs(actor), markedOut },
    table.scene,
    storedCharacter,
  );
}

export function characterOf(actor: Actor | null | undefined): Character | undefined {
  const data = characterData(actor);
  if (!actor || !data) return undefined;
  // By `basePools`, which is a new object whenever Foundry prepares the actor again.
  return untilChange(data.basePools, "character", () => inPlay(actor, data.toCharacter(), currentOptions()));
}

function characterUnder(uuid: string, options: TableOptions): Character | undefined {
  const actor = actorAt(uuid);
  const stored = characterData(actor)?.toCharacterUnder(skillListOf(options));
  return actor && stored && inPlay(actor, stored, options);
}

/** An add-on game's heroes take the place of the system's own. */
function heroesWhere(test: (hero: CharacterData) => boolean): Character[] {
  const heroes = untilChange(table, "heroes", () =>
    game.actors.contents.flatMap(
      (actor) => modelOf<CharacterData>(actor, addOnGame() ? AddOnActorData : HeroData) ?? [],
    ),
  );
  return heroes
    .filter((hero) => hero.kind === "hero" && test(hero))
    .flatMap(({ parent }) => characterOf(parent) ?? [])
    .sort((one, other) => one.name.localeCompare(other.name));
}

function currentFight(combat: Combat | undefined): Fight | undefined {
  return untilChange(combat, "fight", () => fightIn(combat, pendingEffects()));
}

/** A stored character with the active house rules applied. */
export function withHouseRules(stored: Character): Character {
  return withRuleChanges(currentOptions(), stored, table.scene, storedCharacter);
}

export function tableUser(user: User): TableUser {
  return {
    id: user.id ?? "",
    name: user.name,
    isGM: user.isGM,
    owns: (uuid) => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false,
    sees: (id) => canRead(game.messages.get(id), user),
  };
}

function currentSceneCount(): SceneCount {
  return untilChange(table, "scene", () =>
    ofKind(pendingEffects(), "scene").reduce(applyToSceneCount, sceneCount.get()),
  );
}

export const table: Table = {
  get options(): TableOptions {
    return currentOptions();
  },
  get scene(): number {
    return currentSceneCount().current;
  },
  get nextScene(): number {
    return currentSceneCount().highest + 1;
  },
  get time(): number {
    return ofKind(pendingEffects(), "time").reduce(applyToTime, game.time.worldTime);
  },
  get refereed(): boolean {
    return isGMConnected();
  },
  get allowsRealDice(): boolean {
    return realDice.get();
  },
  get cache(): Table["cache"] {
    return tableCache();
  },
  character: (uuid) => characterOf(untilChange(uuid, "actor", () => actorAt(uuid))),
  characterUnder,
  party: () => heroesWhere((hero) => !(hero instanceof HeroData && hero.benched)),
  heroes: () => heroesWhere(() => true),
  card: (id) => cardData(id)?.toCard(),
  waitingCards: () => waitingCards(table.scene).flatMap((id) => table.card(id) ?? []),
  questions: () =>
    everyActor()
      .filter((actor) => characterData(actor)?.history.questions.length)
      .flatMap((actor) => characterOf(actor)?.history.questions ?? []),
  latestAction: (uuid) => latestActionOf(table.character(uuid)),
  players: () => game.users.filter((user) => user.active && !user.isGM).map(tableUser),
  sessionMark: () => ofKind(pendingEffects(), "session").reduce(applyToSessionMarks, sessionMarks.get().marks).at(-1),
  fights: () => game.combats.contents.flatMap((combat) => currentFight(combat) ?? []),
  fight: (id) => currentFight(game.combats.get(id)),
  fightOf: (uuid) => currentFight(combatOf(uuid)),
  positions: positionsOf,
  map: mapOf,
  isHidden: (uuid) => hasHiddenToken(actorAt(uuid)),
  clocks: () => clockEffectsIn(pendingEffects()).reduce(applyToClocks, clockList.get().clocks),
  story: () =>
    untilChange(table, "story", () =>
      ofKind(pendingEffects(), "story").reduce(applyToStory, storyEntries.get().entries),
    ),
  records: () => tableRecordsAfter(tableRecords.get().notes, pendingEffects()),
};

export function skillList(): SkillList {
  return skillListOf(currentOptions());
}
