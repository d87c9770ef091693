// What each character is called at the table. Cards and lists all take their names from here.
import { HeroData } from "../../data/actors/hero";
import type { JsonObject } from "../../data/json";
import { modelOf } from "../../data/model";
import { asFlags } from "../../data/system";
import { groupedBy } from "../../rules/engine/collections";
import { flagOf } from "../foundry/documents";
import { localize } from "../foundry/localize";
import { untilChange } from "./changes";
import { combatantsOf, combatOf } from "./fights";
import { everyToken, isHero } from "./models";
import { tokenOf } from "./zones";

interface Appearance {
  name: string;
  img: string;
}

interface Named {
  actor: Actor;
  name: string;
  token?: TokenDocument;
}

/**
 * A token is given its number as it comes into view, so that the number neither changes as the others are deleted nor
 * counts those that are hidden. 0 if it has none.
 */
function storedNumber(token: TokenDocument | undefined): number {
  return (token && flagOf<{ number: number }>(token, "namesake")?.number) ?? 0;
}

function isInView({ token }: Named): boolean {
  return token !== undefined && !token.hidden;
}

function numbered(namesakes: readonly Named[]): [Named, number][] {
  const inView = namesakes.filter(isInView).sort((one, other) => storedNumber(one.token) - storedNumber(other.token));
  let number = 0;
  return [...inView, ...namesakes.filter((named) => !isInView(named))].map((named) => {
    number = Math.max(number + 1, storedNumber(named.token));
    return [named, number];
  });
}

/** The opposition goes by what its tokens show, which may be a disguise. Of several tokens, one in view counts. */
function placedOn(scene: Scene | null | undefined): Map<Actor, Named> {
  const placed = new Map<Actor, Named>();
  for (const token of scene?.tokens ?? []) {
    const { actor, name } = token;
    const earlier = actor && placed.get(actor);
    if (actor && !isHero(actor) && !(earlier && isInView(earlier)))
      placed.set(actor, { actor, name: name || actor.name, token });
  }
  return placed;
}

function rememberedPlacedOn(scene: Scene | null | undefined): Map<Actor, Named> {
  return untilChange(scene, "placed", () => placedOn(scene));
}

/** Heroes are numbered apart from the opposition, so that an impostor does not show. */
function namesakesOn(scene: Scene | null | undefined): Named[][] {
  const placed = rememberedPlacedOn(scene);
  // Neither the base actor of an unlinked token, nor a benched hero, is ever listed beside the others.
  const bases = new Set(everyToken().flatMap(({ actorLink, actorId }) => (actorLink ? [] : actorId)));
  const offMap = game.actors
    .filter((actor) => !placed.has(actor) && !bases.has(actor.id) && !modelOf(actor, HeroData)?.benched)
    .map((actor) => ({ actor, name: actor.name }));
  const heroes = offMap.filter(({ actor }) => isHero(actor));
  const opposition = [...placed.values(), ...offMap.filter(({ actor }) => !isHero(actor))];
  return [heroes, opposition].flatMap((side) => [...groupedBy(side, ({ name }) => name).values()]);
}

function appearancesOn(scene: Scene | null | undefined): Map<Actor, Appearance> {
  const appearances = new Map<Actor, Appearance>();
  for (const namesakes of namesakesOn(scene)) {
    const inView = namesakes.filter(isInView);
    const seen = inView.length > 0 ? inView : namesakes;
    const anyHidden = namesakes.some(({ token }) => token?.hidden);
    for (const [named, number] of numbered(namesakes)) {
      const { actor, name, token } = named;
      const isAlone = seen.length === 1 && seen[0] === named;
      // A number on the only one in view would give away the hidden ones.
      const hasNumber = !isAlone || (number > 1 && !anyHidden);
      const disguise = token && name !== actor.name ? token.texture.src : null;
      appearances.set(actor, {
        name: hasNumber ? localize("Panel.namesake", { name, number }) : name,
        img: disguise ?? actor.img ?? "",
      });
    }
  }
  return appearances;
}

/** The scene of the actor's fight, or else the players' scene, the one in view, or any other with its token. */
function sceneShowing(actor: Actor): Scene | null | undefined {
  const { active, current } = game.scenes;
  if (actor.token) return actor.token.parent;
  if (isHero(actor)) return active;
  const combat = combatOf(actor.uuid);
  const fighting = combat && combatantsOf(combat, actor.uuid)[0]?.token?.parent;
  const anywhere = untilChange(game.scenes, "scenesByActor", () => {
    const linked = everyToken().filter(({ actorLink }) => actorLink);
    return new Map(linked.map(({ actorId, parent }) => [actorId, parent]));
  });
  return fighting ?? [active, current].find((scene) => tokenOf(actor.uuid, scene)) ?? anywhere.get(actor.id) ?? active;
}

export function shownAs(actor: Actor): Appearance {
  const scene = sceneShowing(actor);
  const known = untilChange(scene, "appearances", () => appearancesOn(scene)).get(actor);
  return known ?? { name: actor.name, img: actor.img ?? "" };
}

export function hasHiddenToken(actor: Actor | undefined): boolean {
  if (!actor || isHero(actor)) return false;
  return rememberedPlacedOn(sceneShowing(actor)).get(actor)?.token?.hidden ?? false;
}

/** The flag that numbers a token which is about to have this name and visibility. Undefined if it is right already. */
export function namesakeFlag(
  token: TokenDocument,
  { name = token.name, hidden = token.hidden }: { name?: string; hidden?: boolean } = {},
): JsonObject | undefined {
  const others = [...placedOn(token.parent).values()].filter(
    (named) => named.name === name && named.token !== token && isInView(named),
  );
  const last = numbered(others).at(-1)?.[1];
  const number = hidden || last === undefined ? 0 : last + 1;
  return number === storedNumber(token) ? undefined : asFlags({ namesake: { number } });
}

/** A house rule can give a Setup that nobody has named. */
export function setupName(name: string): string {
  return name || localize("Setup.unnamed");
}
