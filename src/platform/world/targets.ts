// Who can be targeted, with or without a map.
import { AddOnActorData } from "../../data/actors/add-on";
import type { CharacterData } from "../../data/actors/character";
import { HorrorData, OppositionData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { addOnGame } from "../../rules/engine/registry";
import type { Character } from "../../rules/model/character";
import { sideOf, turnsAllowed } from "../../rules/scenes/turns";
import { actorAt } from "../foundry/documents";
import { isPublic } from "../foundry/privacy";

import { isHero } from "./models";
import { characterOf, table } from "./table";
import { tokenOf } from "./zones";

/** The actors of the tokens that this user has targeted. Empty when the canvas is off. */
export function targetedActors(): string[] {
  return [...new Set([...game.user.targets].flatMap((token) => token.actor?.uuid ?? []))];
}

function selectedActors(): Actor[] {
  return canvas.ready ? (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []) : [];
}

export function selectedHeroes(): string[] {
  return selectedActors().flatMap((actor) => (characterOf(actor)?.kind === "hero" ? actor.uuid : []));
}

/** The selected token, or else the hero that this player plays. */
export function actingCharacter(): Actor | undefined {
  const heroes = game.user.isGM ? [] : table.party().map(({ uuid }) => actorAt(uuid));
  const owned = heroes.find((hero) => hero?.isOwner);
  return selectedActors()[0] ?? game.user.character ?? owned;
}

export function releaseTargets(): void {
  for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
}

/** A hidden roll counts once the GM has revealed it. */
function hasRolledInPublic(actor: Actor): boolean {
  return characterOf(actor)?.history.rolls.some((roll) => roll.public || isPublic(roll.id)) ?? false;
}

export function isSecret(actor: Actor): boolean {
  const startsSecret = modelOf(actor, OppositionData)?.secret ?? isOpposition(actor);
  return startsSecret && !hasRolledInPublic(actor) && !table.fightOf(actor.uuid);
}

function isOpposition(actor: Actor | undefined): boolean {
  return modelOf<CharacterData>(actor, addOnGame() ? AddOnActorData : OppositionData) !== undefined && !isHero(actor);
}

function tokensOfOpposition(scenes: readonly Scene[]): TokenDocument[] {
  return scenes.flatMap((scene) => scene.tokens.filter(({ actorId }) => isOpposition(game.actors.get(actorId ?? ""))));
}

function oppositionInView(): Actor[] {
  const { isGM } = game.user;
  const scene = game.scenes.current;
  const everywhere = tokensOfOpposition(game.scenes.contents);
  const tokens = scene ? tokensOfOpposition([scene]) : everywhere.filter((token) => !token.actorLink);
  const isSeen = (token: TokenDocument): boolean => isGM || (!token.hidden && token.object?.visible !== false);
  const onMap = tokens.flatMap((token) => (token.actor && isSeen(token) ? [token.actor] : []));
  // If the map has opposition on it, players are not shown what else the GM has prepared in the sidebar.
  if (!isGM && scene && tokens.length > 0) return onMap;
  // The base actor of an unlinked token is left out, because damage to it would reach all its tokens.
  // So is anyone who is waiting on another scene, while this one has opposition of its own.
  const elsewhere = everywhere.filter((token) => !token.actorLink || (scene && tokens.length > 0));
  const placed = new Set([...tokens, ...elsewhere].map(({ actorId }) => actorId));
  const offMap = game.actors.filter(
    (actor) => isOpposition(actor) && !placed.has(actor.id) && (isGM || !isSecret(actor)),
  );
  return [...onMap, ...offMap];
}

/** Everyone whom this user may see, opposition first. */
export function charactersInView(): Character[] {
  const opposition = [...new Set(oppositionInView())].flatMap((actor) => characterOf(actor) ?? []);
  return [...opposition, ...table.party()];
}

export function possibleTargets(): Character[] {
  return charactersInView().filter(
    (target) => target.pressure === null && (target.bystander || turnsAllowed(target, table) > 0),
  );
}

/** Those on this character's side who could help them or take a Setup from them, themselves included. */
export function alliesOf(character: Pick<Character, "kind">): Character[] {
  return possibleTargets().filter((other) => !other.bystander && sideOf(other) === sideOf(character));
}

/** The heroes who have a token on the scene; or all of them, if none has. */
function heroesOn(scene: Scene | null | undefined): Character[] {
  const placed = table.party().filter(({ uuid }) => tokenOf(uuid, scene));
  return placed.length > 0 ? placed : table.party();
}

/** The heroes who are there for a pressure to reach: those in its fight, or else on its scene, who are still in play. */
export function heroesFacing(pressure: string): Character[] {
  const fight = table.fightOf(pressure);
  const scene =
    actorAt(pressure)?.token?.parent ??
    [game.scenes.current, game.scenes.active].find((each) => tokenOf(pressure, each));
  const fighting = table.party().filter(({ uuid }) => fight?.members.includes(uuid));
  const there = fighting.length > 0 ? fighting : heroesOn(scene ?? game.scenes.current);
  return there.filter((hero) => turnsAllowed(hero, table) > 0);
}

/** The same, less those whom the GM has unticked. */
export function heroesReachedBy(pressure: string): string[] {
  const absent = modelOf(actorAt(pressure), HorrorData)?.absent ?? [];
  return heroesFacing(pressure).flatMap(({ uuid }) => (absent.includes(uuid) ? [] : uuid));
}
