import { forecast } from "../../src/analysis/forecast";
import { type Character, CHARACTER_DEFAULTS, type Kind } from "../../src/rules/model/character";
import type { Skills } from "../../src/rules/model/skills";

function character(kind: Kind, name: string, skills: Skills, grit: number, resolve: number): Character {
  const pools = { grit: { value: grit, max: grit }, resolve: { value: resolve, max: resolve } };
  return {
    uuid: name,
    name,
    img: "",
    kind,
    skills,
    ...CHARACTER_DEFAULTS,
    ...pools,
    ledger: [],
    holdings: [],
    knacks: [],
    wounds: [],
  };
}

/** The milliseconds that 10,000 fights of eight heroes against six units take. The sides are close, so the fights run long. */
export function timeForecast(): number {
  const heroes = Array.from({ length: 8 }, (_, index) => {
    const skills = { shoot: 1 + (index % 4), fisticuffs: index % 3, athletics: 2, charm: 4 - (index % 4), nerve: 2 };
    return { ...character("hero", `Hero ${index}`, skills, 3 + (index % 3), 4), chips: 5 };
  });
  const opposition = [
    character("mook", "Toughs", { fisticuffs: 2, athletics: 2 }, 8, 8),
    { ...character("mook", "Gunmen", { shoot: 2, athletics: 2 }, 6, 6), armed: true },
    character("antagonist", "Doctor", { science: 4, shoot: 3, nerve: 3, athletics: 1 }, 4, 6),
    character("antagonist", "Bodyguard", { fisticuffs: 4, physique: 3, nerve: 3 }, 6, 4),
    character("horror", "Sentinel", { fisticuffs: 4, physique: 3, athletics: 3 }, 9, 0),
    { ...character("horror", "Hum", {}, 0, 0), pressure: 2 },
  ];
  const start = performance.now();
  forecast(heroes, opposition, { fights: 10_000, chips: true });
  return performance.now() - start;
}
