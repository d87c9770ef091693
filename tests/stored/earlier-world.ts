import { savedWorld, settingIn } from "../worlds/saved";
import { BACKWARDS } from "./example-steps";

const CLOCKS = "field-manual-1931.clocks";

/** The saved world, and the same in the made-up shape that the example steps start from. */
export function worldsBeforeAndAfter() {
  const after = savedWorld();
  after.Combat[0].combatants[0].flags = { "field-manual-1931": { seat: 3 }, world: { theirs: true } };
  // A setting is compared as text, and a renamed key comes last in it.
  const stored = settingIn(after, CLOCKS);
  const { clocks: clockList, ...rest } = JSON.parse(stored.value);
  stored.value = JSON.stringify({ ...rest, clocks: clockList });
  const before = structuredClone(after);
  const tokens = before.Scene.flatMap((scene) => scene.tokens);
  const actors = [
    ...before.Actor,
    ...before.Compendium.flatMap((pack) => pack.actors),
    ...tokens.map(({ delta }) => delta),
  ];
  actors.forEach(BACKWARDS.Actor);
  [...before.Item, ...actors.flatMap(({ items = [] }) => items)].forEach(BACKWARDS.Item);
  for (const name of ["ChatMessage", "Scene", "Combat"]) before[name].forEach(BACKWARDS[name]);
  before.Scene.flatMap(({ drawings }) => drawings).forEach(BACKWARDS.Drawing);
  before.Combat.flatMap(({ combatants }) => combatants).forEach(BACKWARDS.Combatant);
  const setting = settingIn(before, CLOCKS);
  const clocks = JSON.parse(setting.value);
  BACKWARDS.settings({ clocks });
  setting.value = JSON.stringify(clocks);
  return { before, after };
}
