// A run in which little is accepted, or little goes wrong, would pass whatever the referee did.
import { COMMANDS } from "./commands";
import type { Totals } from "./simulation";

/** The fewest of each for every thousand commands. */
const FAULTS = {
  "delayed message": 200,
  "failed write": 40,
  "repeated write": 30,
  "repeated socket message": 30,
  "double press": 20,
  "command with no GM": 5,
  "command not allowed for its sender": 10,
  "referee dropped after a write": 8,
  "GM's connection stalls": 3,
  "player's connection stalls": 3,
  "player reloads": 3,
  "GM reloads": 2,
  "token deleted": 3,
  "card deleted": 3,
  "log cleared": 1,
  "referee freezes for seconds": 1.5,
  "referee freezes for minutes": 0.5,
  "any tab freezes": 2,
  "GM opens or closes a second tab": 1,
  "every GM leaves": 0.5,
  "house rules switched": 0.5,
};
const COMMON_WEIGHT = 3;

/**
 * A short run needs only the common kinds of command and half of the faults, since it could miss the rest by chance.
 */
export function shortfalls(
  { accepted, refused, unanswered, faults, checks }: Totals,
  { long = false, commands = COMMANDS } = {},
): string[] {
  const thousands = (accepted.total + refused.total + unanswered.total) / 1000;
  const kinds = commands.filter(({ name, weight }) => name !== "house" && (long || weight >= COMMON_WEIGHT));
  const house = [...accepted.entries()].filter(([name]) => name.includes(": "));
  const quotas = [
    ["accepted commands", accepted.total, 500 * thousands],
    ["refused commands", refused.total, 80 * thousands],
    ...(commands === COMMANDS ? [["kinds of house command", house.length, long ? 20 : 5]] : []),
    ["checks", checks.total, 200 * thousands],
    ...kinds.map(({ name }) => [`accepted "${name}"`, accepted.of(name), 1]),
    ...Object.entries(FAULTS).map(([name, rate]) => [
      `"${name}"`,
      faults.of(name),
      Math.floor(rate * thousands * (long ? 1 : 0.5)),
    ]),
  ];
  return quotas
    .filter(([, count, least]) => count < least)
    .map(([name, count, least]) => `Too few ${name}: ${count}, under ${least}.`);
}
