import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { buildAddOns } from "../../tools/build/add-ons";
import { readModule } from "../../tools/build/packages";
import { runCli } from "../../tools/cli/commands";
import { readOptions } from "../../tools/preview/options";
import { readModuleManifest } from "../../tools/preview/server/module-manifest";
import { writeRelease } from "../../tools/release/archive";
import { parseReleaseUrls } from "../../tools/release/urls";
import { contents, scratch, under } from "./scratch";

const SYSTEM = { "system.json": '{"id":"field-manual-1931"}', "field-manual-1931.js": "system" };
const MODULE = {
  "module.json": '{"id":"field-manual-d20","title":"Field Manual d20","esmodules":["field-manual-d20.js"],"packs":[]}',
  "field-manual-d20.js": "module",
};
const FOUNDRY = { "Config/": "", "Data/worlds/ours/world.json": "{}" };
const project = () => scratch({ ...under("dist", SYSTEM), ...under("dist-modules/field-manual-d20", MODULE) });

it("builds a module that the preview accepts, and packages it under its own names", async () => {
  const [built] = await buildAddOns(scratch());
  const { id } = await readModuleManifest(built);
  const out = scratch();
  const addOn = readModule(built);
  writeRelease(built, out, parseReleaseUrls(["https://example.com/fm"], addOn), addOn);
  const manifest = readFileSync(join(out, "field-manual-d20.json"), "utf8");
  const zipped = unzipSync(readFileSync(join(out, "field-manual-d20.zip")));
  expect(JSON.parse(manifest)).toMatchObject({
    id,
    manifest: "https://example.com/fm/field-manual-d20.json",
    download: "https://example.com/fm/field-manual-d20.zip",
  });
  expect(strFromU8(zipped["module.json"])).toBe(manifest);
  expect(Object.keys(zipped)).toEqual(
    expect.arrayContaining(["field-manual-d20.js", "CREDITS.md", "LICENSE", "packs/creatures/CURRENT"]),
  );
});

describe("--with", () => {
  it.each([[["--with", "d20"]], [["--with=d20"]], [[]]])(
    "%j installs the module only if it is named",
    async (flags) => {
      const foundry = scratch(FOUNDRY);
      const said = await runCli(project(), ["install", ...flags, foundry]);
      expect(contents(join(foundry, "Data/systems/field-manual-1931"))).toEqual(SYSTEM);
      const script = contents(foundry)["Data/modules/field-manual-d20/field-manual-d20.js"];
      expect(script).toBe(flags.length > 0 ? "module" : undefined);
      expect(said.includes('activate the module "Field Manual d20"')).toBe(flags.length > 0);
    },
  );

  it.each([
    [["--with", "d6"], FOUNDRY, /no add-on "d6". --with takes d20/],
    [["--with"], FOUNDRY, /--with takes d20/],
    [
      ["--with", "d20"],
      { ...FOUNDRY, "Data/modules/field-manual-d20/notes.txt": "mine" },
      /something other than a build of Field Manual d20/,
    ],
  ])("%j is refused with the cause, and installs nothing", async (flags, files, cause) => {
    const foundry = scratch(files);
    const before = contents(foundry);
    await expect(runCli(project(), ["install", foundry, ...flags])).rejects.toThrow(cause);
    expect(contents(foundry)).toEqual(before);
  });

  it("gives the preview the module, and a world of its own", () => {
    const folder = project();
    const machine = { platform: "linux", home: "/home/ann", env: {} };
    const { moduleFolders, worldFile } = readOptions("start", ["--with", "d20"], machine, folder);
    expect(moduleFolders).toEqual([join(folder, "dist-modules/field-manual-d20")]);
    expect(worldFile).toMatch(/d20-v14\.json$/);
  });
});
