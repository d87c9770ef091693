// Large tables, for the tests and the benchmarks of growth.
import { bringIn, edit, KIT } from "./play";

/** Places this many groups of mooks, too large to be beaten, and gives the UUIDs of their actors. */
export async function placeCrowd(table, count) {
  const base = await bringIn(table, "opposition", "Gunmen");
  await edit(table, base, { "system.grit": { value: 99, max: 99 } });
  const uuids = await table.gm.page.evaluate(
    async ([uuid, length]) => {
      const token = (await fromUuidSync(uuid).getTokenDocument()).toObject();
      const tokens = Array.from({ length }, (_, index) => ({
        ...token,
        x: 60 * (index % 20),
        y: 60 * Math.floor(index / 20),
      }));
      return (await canvas.scene.createEmbeddedDocuments("Token", tokens)).map(({ actor }) => actor.uuid);
    },
    [base, count],
  );
  await table.settled();
  return uuids;
}

/** Kit and a crowd, on a table whose every die shows a blank, so that Kit's shot wins by 1. */
export async function crowdedTable(openTable, count, options = {}) {
  const table = await openTable({ users: ["gm"], ...options });
  await rollBlanks(table.gm);
  const { actorUuid: kit } = await table.gm.dropActor("heroes", KIT);
  return { table, kit, crowd: await placeCrowd(table, count) };
}

export function rollBlanks({ page }) {
  return page.evaluate(() => {
    CONFIG.Dice.randomUniform = () => 0.5;
  });
}

/** `documents`, after as many copies of `model` as bring them to `count`. */
export function grownTo(documents, model, count) {
  const copies = Array.from({ length: count - documents.length }, (_, index) => ({
    ...model,
    _id: `copy${String(index).padStart(12, "0")}`,
  }));
  return [...copies, ...documents];
}
