// Who can be targeted, with or without a map.
import { HorrorData, OppositionData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import type { Character } from "../../rules/model/character";
import { sideOf, turnsAllowed } from "../../rules/scenes/turns";
import { actorAt } from "../foundry/documents";
import { hasRolledInPublic } from "./card-index";
import { characterOf, table } from "./table";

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

export function isSecret(actor: Actor): boolean {
  const { uuid } = actor;
  return (modelOf(actor, OppositionData)?.secret ?? false) && !hasRolledInPublic(uuid) && !table.fightOf(uuid);
}

function isOpposition(actor: Actor | undefined): boolean {
  return modelOf(actor, OppositionData) !== undefined;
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
  const placed = new Set([...tokens, ...everywhere.filter((token) => !token.actorLink)].map(({ actorId }) => actorId));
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
  return charactersInView().filter((target) => target.pressure === null && turnsAllowed(target, table) > 0);
}

/** Those on this character's side who could help them or take a Setup from them, themselves included. */
export function alliesOf(character: Pick<Character, "kind">): Character[] {
  return possibleTargets().filter((other) => sideOf(other) === sideOf(character));
}

/**
 * The heroes whom a pressure reaches: the party, less those whom the GM has unticked and those who have left the scene.
 */
export function heroesReachedBy(pressure: string): string[] {
  const absent = modelOf(actorAt(pressure), HorrorData)?.absent ?? [];
  return table
    .party()
    .flatMap((hero) => (turnsAllowed(hero, table) > 0 && !absent.includes(hero.uuid) ? hero.uuid : []));
}
