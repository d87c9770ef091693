// Who could be in the fight, and who is.
import type { Assumptions } from "../../analysis/forecast";
import { isBeaten } from "../../analysis/forecast/skirmish";
import { HorrorData } from "../../data/actors/opposition";
import { modelOf } from "../../data/model";
import { actorAt } from "../../platform/foundry/documents";
import { characterOf, table } from "../../platform/world/table";
import { charactersInView } from "../../platform/world/targets";
import { isOut } from "../../rules/characters/character";
import type { Character } from "../../rules/model/character";
import type { Side } from "../../rules/model/fight";
import { hasLeftScene, sideOf } from "../../rules/scenes/turns";
import type { Matchup } from "./forecaster";

export interface Participant {
  character: Character;
  /** On the scene, or in the party where the scene has no heroes. */
  present: boolean;
  /** Out, beaten or conceded, and so never ticked. */
  finished: boolean;
  ticked: boolean;
}

function onScene(): Character[] {
  const actors = new Set(game.scenes.current?.tokens.contents.map(({ actor }) => actor));
  return [...actors].flatMap((actor) => characterOf(actor) ?? []);
}

function isHero(character: Character): boolean {
  return sideOf(character) === "heroes";
}

function isFinished(character: Character): boolean {
  return isHero(character) ? isOut(character) || hasLeftScene(character, table) : isBeaten(character);
}

/** `ticks` holds the boxes that the GM has ticked or unticked, by UUID. */
export function participantsOf(ticks: ReadonlyMap<string, boolean>): Participant[] {
  const placed = onScene();
  const present = placed.some(isHero) ? placed : [...table.party(), ...placed];
  const uuids = new Set(present.map(({ uuid }) => uuid));
  const elsewhere = charactersInView().filter(({ uuid }) => !uuids.has(uuid));
  return [...present, ...elsewhere].map((character) => {
    const { uuid, benched } = character;
    const finished = isFinished(character);
    // A broken hero fights on.
    const isMarkedBeaten = character.markedOut || (!isHero(character) && actorAt(uuid)?.statuses.has("broken"));
    const expected = uuids.has(uuid) && !benched && !isMarkedBeaten;
    return { character, present: uuids.has(uuid), finished, ticked: !finished && (ticks.get(uuid) ?? expected) };
  });
}

export function matchupOf(participants: readonly Participant[], chosen: Assumptions): Matchup {
  const fighting = (side: Side): Character[] =>
    participants.flatMap(({ character, ticked }) => (ticked && sideOf(character) === side ? character : []));
  const opposition = fighting("enemies");
  const pressures = opposition.filter(({ pressure }) => pressure !== null);
  const beyondReach = Object.fromEntries(
    pressures.map(({ uuid }) => [uuid, modelOf(actorAt(uuid), HorrorData)?.absent ?? []]),
  );
  return { heroes: fighting("heroes"), opposition, assumptions: { ...chosen, beyondReach, options: table.options } };
}
