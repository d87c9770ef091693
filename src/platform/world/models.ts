// This system's data models, found from Foundry's documents.

import { CharacterData } from "../../data/actors/character";
import { CardData } from "../../data/cards/card";
import { modelOf } from "../../data/model";
import { actorAt } from "../foundry/documents";

export function characterData(actor: Actor | null | undefined): CharacterData | undefined {
  return modelOf(actor, CharacterData);
}

/** A hero of the system's own game, or of an add-on game. */
export function isHero(actor: Actor | undefined): boolean {
  return characterData(actor)?.kind === "hero";
}

export function cardData(id: string): CardData | undefined {
  return modelOf(game.messages.get(id), CardData);
}

/** Whether this user may know the character's ratings and pools. */
export function canObserve(uuid: string): boolean {
  return actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") ?? false;
}

export function everyToken(): TokenDocument[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
}

export function everyActor(): Actor[] {
  const onTokens = everyToken().flatMap((token) => (token.actorLink ? [] : (token.actor ?? [])));
  return [...game.actors.contents, ...onTokens].filter((actor) => characterData(actor));
}
