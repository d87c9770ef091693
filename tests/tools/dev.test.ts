import { cpSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { DevLoop } from "../../tools/dev/loop";
import { Mirror } from "../../tools/dev/mirror";
import { holdPack } from "./hold-pack";
import { contents, type Files, scratch, under, write } from "./scratch";

const BUILD = {
  "system.json": '{"id":"field-manual-1931"}',
  "field-manual-1931.js": "1",
  "chunks/a.js": "a",
  "packs/heroes/data": "1",
};

/** A project whose build is a copy of src/. */
async function start(installed: Files = {}) {
  const root = scratch(under("src", BUILD));
  const built = scratch();
  const target = scratch(installed);
  const logged: string[] = [];
  const build = async () => {
    if ("broken" in contents(join(root, "src"))) return false;
    rmSync(built, { recursive: true });
    cpSync(join(root, "src"), built, { recursive: true });
    return true;
  };
  const loop = new DevLoop({ root, build, mirror: new Mirror(built, target), log: (message) => logged.push(message) });
  let clock = 0;
  /** Saves these files, and returns what the loop logs. */
  const save = async (files: Files = {}) => {
    write(join(root, "src"), files);
    clock += 1;
    for (const path of Object.keys(files)) utimesSync(join(root, "src", path), clock, clock);
    await loop.step();
    return logged.splice(0).join("\n");
  };
  return { root, target, save, firstLog: await save() };
}

it("installs, then copies only what changes and removes what is gone", async () => {
  const { root, target, save, firstLog } = await start();
  expect(firstLog).toContain("restart Foundry");
  expect(contents(target)).toEqual(BUILD);
  expect(await save()).toBe("");
  const modifiedTimes = () => ["system.json", "packs/heroes/data"].map((path) => statSync(join(target, path)).mtimeMs);
  const before = modifiedTimes();
  rmSync(join(root, "src/chunks/a.js"));
  expect(await save({ "chunks/b.js": "b" })).toBe("Built. Reload Foundry's page (F5).");
  expect(contents(target)).toEqual(contents(join(root, "src")));
  expect(modifiedTimes()).toEqual(before);
});

it("keeps the last good build, and carries on", async () => {
  const { root, target, save } = await start();
  expect(await save({ broken: "", "field-manual-1931.js": "2" })).toContain("The build failed");
  expect(contents(target)).toEqual(BUILD);
  rmSync(join(root, "src/broken"));
  await save();
  expect(contents(target)["field-manual-1931.js"]).toBe("2");
});

it("updates the script while Foundry has the packs open, and the packs once it has closed them", async () => {
  const { target, save } = await start();
  const release = await holdPack(join(target, "packs/heroes"));
  expect(await save({ "field-manual-1931.js": "2" })).not.toContain("compendiums");
  expect(await save({ "field-manual-1931.js": "3", "packs/heroes/data": "2" })).toContain("has the compendiums open");
  expect(await save()).toBe("");
  expect(contents(target)).toMatchObject({ "field-manual-1931.js": "3", "packs/heroes/data": "1" });
  await release();
  expect(await save()).toBe("The compendiums are updated.");
  expect(contents(target)).toEqual({ ...BUILD, "field-manual-1931.js": "3", "packs/heroes/data": "2" });
});

it("leaves alone a folder that is not a build", async () => {
  const { target, firstLog } = await start({ "notes.txt": "mine" });
  expect(firstLog).toContain("something other than a build");
  expect(contents(target)).toEqual({ "notes.txt": "mine" });
});
