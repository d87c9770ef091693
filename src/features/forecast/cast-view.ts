import { say, sayCount } from "../../platform/words";
import type { Character } from "../../rules/character";
import { type Assumptions, ENEMY_AIMS, HERO_ATTACKS } from "../../rules/forecast/assumptions";
import { POOLS } from "../../rules/pools";
import { sideOf } from "../../rules/turns";
import { type Option, optionsOf, signed } from "../../ui/labels";
import type { Member } from "./cast";

function standingOf(character: Character): string {
  if (character.pressure !== null) return say("Forecast.pressureRating", { rating: signed(character.pressure) });
  if (character.kind === "mook") return sayCount("Forecast.heads", character.grit.value);
  const pools = POOLS.filter((pool) => character[pool].max > 0);
  return pools
    .map((pool) => say("Forecast.poolLeft", { pool: say(`Track.${pool}`), left: character[pool].value }))
    .join(" · ");
}

function conditionOptions(uuid: string, { conditionRounds, roundLimit }: Assumptions): Option[] {
  const rounds = Array.from({ length: roundLimit }, (_, index) => String(index + 1));
  const label = (round: string): string => (round ? say("Forecast.inRound", { round }) : say("Forecast.never"));
  return optionsOf(["", ...rounds], String(conditionRounds[uuid] ?? ""), label);
}

export function castView(cast: readonly Member[], chosen: Assumptions): object {
  const row = ({ character, ticked, finished }: Member): object => ({
    uuid: character.uuid,
    name: character.name,
    ticked,
    finished,
    standing: finished ? say("Forecast.finished") : standingOf(character),
    conditions: ticked && character.immune ? conditionOptions(character.uuid, chosen) : null,
  });
  const groupOf = ({ character, present }: Member): string => (present ? sideOf(character) : "elsewhere");
  const groups = ["heroes", "enemies", "elsewhere"].map((group) => ({
    label: say(`Forecast.Group.${group}`),
    members: cast.filter((member) => groupOf(member) === group).map(row),
  }));
  return { groups: groups.filter(({ members }) => members.length > 0) };
}

export function tacticsView({ heroAttacks, enemyAim, chips }: Assumptions): object {
  return {
    heroAttacks: optionsOf(HERO_ATTACKS, heroAttacks, (choice) => say(`Forecast.HeroAttacks.${choice}`)),
    enemyAims: optionsOf(ENEMY_AIMS, enemyAim, (choice) => say(`Forecast.EnemyAim.${choice}`)),
    chips,
  };
}
