// What each character is called at the table. Cards and lists all take their names from here.
import { HeroData } from "../../data/actors/hero";
import type { JsonObject } from "../../data/json";
import { modelOf } from "../../data/model";
import { asFlags, flagOf } from "../foundry/documents";
import { localize } from "../foundry/localize";
import { untilChange } from "./changes";
import { combatantsOf, combatOf } from "./fights";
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

function isHero(actor: Actor): boolean {
  return modelOf(actor, HeroData) !== undefined;
}

function storedNumber(token: TokenDocument | undefined): number {
  return (token && flagOf<{ number: number }>(token, "namesake")?.number) ?? 0;
}

/** A token's own number is stored when it is placed, so that it does not change as the others fall and are deleted. */
function numbered(namesakes: readonly Named[]): [Named, number][] {
  let number = 0;
  return namesakes.map((named) => [named, (number = Math.max(number + 1, storedNumber(named.token)))]);
}

/** Heroes go by their actors' names. The opposition goes by what its tokens show, which may be a disguise. */
function castOf(scene: Scene | null | undefined): Map<string, Named[]> {
  const tokens = scene?.tokens.contents ?? [];
  const cast = new Map<Actor, Named>();
  for (const token of tokens) {
    const { actor, name } = token;
    if (actor && !isHero(actor) && !cast.has(actor)) cast.set(actor, { actor, name: name || actor.name, token });
  }
  // Neither the base actor of an unlinked token, nor a benched hero, is ever listed beside the others.
  const bases = new Set(
    game.scenes.contents.flatMap((each) =>
      each.tokens.filter((token) => !token.actorLink).map(({ actorId }) => actorId),
    ),
  );
  for (const actor of game.actors) {
    if (cast.has(actor) || bases.has(actor.id) || modelOf(actor, HeroData)?.benched) continue;
    cast.set(actor, { actor, name: nameOffMap(actor) });
  }
  const byName = new Map<string, Named[]>();
  for (const named of cast.values()) {
    const namesakes = byName.get(named.name) ?? [];
    namesakes.push(named);
    byName.set(named.name, namesakes);
  }
  return byName;
}

function nameOffMap(actor: Actor): string {
  return (!isHero(actor) && actor.prototypeToken.name) || actor.name;
}

function appearancesOn(scene: Scene | null | undefined): Map<Actor, Appearance> {
  const appearances = new Map<Actor, Appearance>();
  for (const namesakes of castOf(scene).values()) {
    const isOnMap = namesakes[0]?.token !== undefined;
    // A number on the only one in view would give away that there is another.
    const inView = namesakes.filter(({ token }) => (isOnMap ? token && !token.hidden : true));
    for (const [{ actor, name, token }, number] of numbered(namesakes)) {
      const hasNumber = number > 1 || inView.some((other) => other.actor !== actor);
      const disguise = token && name !== actor.name ? token.texture.src : null;
      appearances.set(actor, {
        name: hasNumber ? localize("Panel.namesake", { name, number }) : name,
        img: disguise ?? actor.img ?? "",
      });
    }
  }
  return appearances;
}

/** The scene of the actor's fight, or else the players' scene, or else the one in view. */
function sceneShowing(actor: Actor): Scene | null | undefined {
  if (actor.token) return actor.token.parent;
  const combat = combatOf(actor.uuid);
  const fighting = combat && combatantsOf(combat, actor.uuid)[0]?.token?.parent;
  const { active, current } = game.scenes;
  return fighting ?? [active, current].find((scene) => tokenOf(actor.uuid, scene)) ?? active;
}

export function shownAs(actor: Actor): Appearance {
  const scene = sceneShowing(actor);
  const known = untilChange(scene, "appearances", () => appearancesOn(scene)).get(actor);
  return known ?? { name: nameOffMap(actor), img: actor.img ?? "" };
}

/** The flag that numbers a new token, if it has namesakes. */
export function namesakeFlag({ name, parent: scene }: TokenDocument): JsonObject | undefined {
  const placed = (castOf(scene).get(name) ?? []).filter(({ token }) => token);
  const last = numbered(placed).at(-1)?.[1];
  return last === undefined ? undefined : asFlags({ namesake: { number: last + 1 } });
}
