// The world as the rules see it.
import { HeroData } from "../../data/actors/hero";
import { modelOf } from "../../data/model";
import { currentOptions } from "../../data/settings/table-options";
import { clockList, sceneCount, tableRecords } from "../../data/settings/table-state";
import { withRuleChanges } from "../../rules/characters/character";
import { skillListOf } from "../../rules/characters/skills";
import { isCardOf } from "../../rules/engine/cards";
import { applyEffects, ofKind, tableRecordsAfter } from "../../rules/engine/effects";
import type { Character } from "../../rules/model/character";
import type { TableOptions } from "../../rules/model/options";
import type { SceneCount } from "../../rules/model/scene";
import type { SkillList } from "../../rules/model/skills";
import type { Table, TableUser } from "../../rules/model/table";
import { applyToClocks } from "../../rules/scenes/clocks";
import { applyToSceneCount } from "../../rules/scenes/scene-count";
import { actorAt } from "../foundry/documents";
import { canRead } from "../foundry/privacy";
import { isGMConnected } from "../foundry/users";
import { latestAction, pendingEffects, responseTo } from "./card-index";
import { combatOf, fightIn } from "./fights";
import { cardData, characterData } from "./models";
import { positionsOf } from "./zones";

/** Effects that a card has yet to apply count as applied, so that a slow write cannot let a chip be spent twice. */
export function characterOf(actor: Actor | null | undefined): Character | undefined {
  const stored = characterData(actor)?.toCharacter();
  return stored && withHouseRules(applyEffects(stored, pendingEffects()));
}

/** A stored character with the active house rules applied. */
export function withHouseRules(stored: Character): Character {
  return withRuleChanges(currentOptions(), stored, table.scene);
}

export function tableUser(user: User): TableUser {
  return {
    id: user.id ?? "",
    isGM: user.isGM,
    owns: (uuid) => actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false,
    sees: (id) => canRead(game.messages.get(id), user),
  };
}

function currentSceneCount(): SceneCount {
  return ofKind(pendingEffects(), "scene").reduce(applyToSceneCount, sceneCount.get());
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
  players: () => game.users.filter((user) => user.active && !user.isGM).map(tableUser),
  responseTo: (prompt, uuid) => {
    const card = table.card(responseTo(prompt, uuid));
    return isCardOf(card, "roll") ? card : undefined;
  },
  fight: (id) => fightIn(game.combats.get(id), pendingEffects()),
  fightOf: (uuid) => fightIn(combatOf(uuid), pendingEffects()),
  positions: positionsOf,
  clocks: () => ofKind(pendingEffects(), "clock", "tick").reduce(applyToClocks, clockList.get().clocks),
  records: () => tableRecordsAfter(tableRecords.get().notes, pendingEffects()),
};

export function skillList(): SkillList {
  return skillListOf(currentOptions());
}
