// An add-on's compendiums. packs/<name>/ holds YAML lists of documents, as Foundry stores them but for two things:
// pictures and types are written without the module's id, and an actor's item may be the id of one in an Item pack.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { withDatabaseKeys, writePack } from "./pack-database";
import { buildJournal, type PackDocument, STATS, withSortOrder } from "./pack-documents";
import { journalSchema } from "./pack-schemas";
import { inFile, readValidated, type Source } from "./pack-sources";
import type { FoundryPackage } from "./packages";

const record = z.record(z.string(), z.unknown());
const itemSchema = z.strictObject({
  _id: z.string().regex(/^[A-Za-z0-9]{16}$/),
  name: z.string(),
  type: z.string(),
  img: z.string(),
  system: record,
});
const actorSchema = itemSchema.extend({ items: z.array(z.union([z.string(), itemSchema])), prototypeToken: record });
type ItemSource = z.infer<typeof itemSchema>;

function listed<Entry>(source: string, pack: string, schema: z.ZodType<Entry>): Source<Entry>[] {
  return readValidated(source, pack, z.array(schema)).flatMap(({ file, entry }) =>
    entry.map((each) => ({ file, entry: each })),
  );
}

/** `out` must already hold the pictures. */
export async function buildAddOnPacks(source: string, out: string, { id, packs }: FoundryPackage): Promise<void> {
  const items = packs.filter(({ type }) => type === "Item").flatMap(({ name }) => listed(source, name, itemSchema));

  function buildItem(entry: ItemSource): PackDocument {
    const picture = `assets/${entry.img}.svg`;
    if (!existsSync(join(out, picture)))
      throw new Error(`"${entry.name}" has the picture ${entry.img}, which is not in pictures.json.`);
    return { ...entry, type: `${id}.${entry.type}`, img: `modules/${id}/${picture}`, effects: [], _stats: STATS };
  }

  function itemOf(given: string | ItemSource): ItemSource {
    const found = typeof given === "string" ? items.find(({ entry }) => entry._id === given)?.entry : given;
    if (!found) throw new Error(`no pack has the item ${String(given)}.`);
    return found;
  }

  function buildActor(entry: z.infer<typeof actorSchema>): PackDocument {
    const actor = buildItem(entry);
    const prototypeToken = { name: entry.name, texture: { src: actor.img }, ...entry.prototypeToken };
    return { ...actor, items: entry.items.map(itemOf).map(buildItem).map(withSortOrder), prototypeToken };
  }

  for (const { name: pack, path, type } of packs) {
    const compile = <Entry>(schema: z.ZodType<Entry>, build: (entry: Entry) => PackDocument): Promise<void> => {
      const entries = listed(source, pack, schema).map(({ file, entry }) => {
        const document = inFile(file, () => build(entry));
        return { file, entry: withDatabaseKeys({ file, pack, type, document }) };
      });
      return writePack(entries, join(out, path));
    };
    if (type === "Actor") await compile(actorSchema, buildActor);
    else if (type === "Item") await compile(itemSchema, buildItem);
    else await compile(journalSchema, (entry) => buildJournal(entry, pack));
  }
}
