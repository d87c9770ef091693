// The built system with known Knack compendiums in place of its own, so that tests do not depend on what it ships.
import { cp, mkdir, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { defaultSystemFolder } from "../../tools/preview/server/system";

/** Takes `{name: {level, knacks}}`, where `level` is what players may see. `removeFixture` deletes the result. */
export async function systemWithKnacks(packs) {
  const scratch = await mkdtemp(path.join(tmpdir(), "knack-packs-"));
  const folder = path.join(scratch, "system");
  await cp(defaultSystemFolder(), folder, { recursive: true });
  const manifest = JSON.parse(await readFile(path.join(folder, "system.json"), "utf8"));
  manifest.packs = manifest.packs.filter(({ type }) => type !== "Item");
  for (const [name, { level, knacks }] of Object.entries(packs)) {
    await mkdir(path.join(scratch, name));
    for (const [index, [title, system]] of Object.entries(knacks).entries()) {
      const _id = `${name}${index}`.padStart(16, "0");
      const entry = { _id, _key: `!items!${_id}`, name: title, type: "knack", system };
      await writeFile(path.join(scratch, name, `${_id}.json`), JSON.stringify(entry));
    }
    await compilePack(path.join(scratch, name), path.join(folder, name));
    manifest.packs.push({
      name,
      label: name,
      path: name,
      type: "Item",
      system: manifest.id,
      ownership: { PLAYER: level, ASSISTANT: "OWNER" },
    });
  }
  await writeFile(path.join(folder, "system.json"), JSON.stringify(manifest));
  return folder;
}
