// What the tests of skill lists share.
import { english } from "../stat-lines/reading";

export const usualName = (key) => english.Skill[key].name;
export const worded = ({ key, values }) =>
  key
    .split(".")
    .reduce((branch, name) => branch[name], english)
    .replace(/{(\w+)}/g, (_, name) => values[name]);

export const PAIR = [
  { name: "Body", from: "physique", attacks: ["grit"], defends: ["grit"], feeds: ["grit", "resolve"] },
  { name: "Mind", from: "nerve", defends: ["resolve"], feeds: ["grit", "resolve"] },
];
export const longList = (count) => [...PAIR, ...Array.from({ length: count - 2 }, (_, index) => `Trade ${index}`)];
