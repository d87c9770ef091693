import { OWNERSHIP } from "../shared/users";
import { scenes, users } from "./documents/collections";
import { packs } from "./documents/compendium";
import { placeActor } from "./interface/importing";

const HERO_COUNT = 3;

/** Places three heroes and a mook group, as a GM would. No other part of the preview depends on the system's content. */
export async function seedWorld(): Promise<void> {
  const scene = scenes.active;
  if (!scene) return;
  const entries = packs.contents.flatMap((pack) => pack.index.contents);
  const heroes = entries.filter(({ type }) => type === "hero").slice(0, HERO_COUNT);
  for (const [index, { uuid }] of heroes.entries()) {
    const hero = await placeActor(scene, { uuid, x: 360, y: 200 + 160 * index });
    const player = users.players[index];
    if (!hero || !player) continue;
    await hero.update({ ownership: { [String(player.id)]: OWNERSHIP.OWNER } });
    await player.update({ character: hero.id });
  }
  const mooks = entries.find(({ name }) => name === "Gunmen");
  if (mooks) await placeActor(scene, { uuid: mooks.uuid, x: 760, y: 360 });
}
