import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { findInstallFolder, type Machine } from "../../tools/install/data-folder";
import { install } from "../../tools/install/install";
import { holdPack } from "./hold-pack";
import { contents, type Files, scratch, under, write } from "./scratch";

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  return { ...real, cpSync: vi.fn(real.cpSync), renameSync: vi.fn(real.renameSync) };
});

const BUILD = { "system.json": '{"id":"field-manual-1931"}', "field-manual-1931.js": "new", "lang/en.json": "{}" };
const OLD_BUILD = { ...BUILD, "field-manual-1931.js": "old", "chunks/stale.js": "stale" };
const FOUNDRY = { "Config/": "", "Data/worlds/ours/world.json": "{}", "Data/systems/other/system.json": "{}" };
const TARGET = "Data/systems/field-manual-1931";

async function run(home: string, args: string[], { platform = "darwin", env = {} }: Partial<Machine> = {}) {
  const target = findInstallFolder("install", args, { platform, home, env: { INIT_CWD: home, ...env } });
  await install(scratch(BUILD), target);
  return target;
}

describe("finding Foundry", () => {
  it.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ] as const)("on %s looks in %s", async (platform, folder) => {
    const home = scratch(under(folder, FOUNDRY));
    expect(await run(home, [], { platform })).toBe(join(home, folder, TARGET));
  });

  it.each([
    ["win32", "LOCALAPPDATA", "moved"],
    ["linux", "XDG_DATA_HOME", "moved"],
    ["linux", "FOUNDRY_VTT_DATA_PATH", "moved/FoundryVTT"],
  ] as const)("on %s obeys %s", async (platform, name, value) => {
    const home = scratch({ ...under("moved/FoundryVTT", FOUNDRY), ...under(".local/share/FoundryVTT", FOUNDRY) });
    const env = { [name]: join(home, value) };
    expect(await run(home, [], { platform, env })).toBe(join(home, "moved/FoundryVTT", TARGET));
  });

  it("follows dataPath in the options, and says when it cannot read them", async () => {
    const home = scratch({ ...under("FoundryVTT", FOUNDRY), ...under("disk", FOUNDRY) });
    write(home, { "FoundryVTT/Config/options.json": JSON.stringify({ dataPath: join(home, "disk") }) });
    expect(await run(home, [], { platform: "linux" })).toBe(join(home, "disk", TARGET));
    write(home, { "FoundryVTT/Config/options.json": "{" });
    await expect(run(home, [], { platform: "linux" })).rejects.toThrow(/Could not read .*options\.json/);
  });

  it("follows it in a folder that was named, too", async () => {
    const home = scratch({ ...under("vtt", FOUNDRY), ...under("disk", FOUNDRY) });
    write(home, { "vtt/Config/options.json": JSON.stringify({ dataPath: join(home, "disk") }) });
    expect(await run(home, ["vtt"])).toBe(join(home, "disk", TARGET));
  });

  it.each(["vtt", "vtt/Data", "vtt/Data/systems/", "~/vtt"])(
    "takes the path %s from where it was typed",
    async (path) => {
      const home = scratch(under("vtt", FOUNDRY));
      expect(await run(home, [path])).toBe(join(home, "vtt", TARGET));
    },
  );
});

describe("installing", () => {
  it.each<[string, Files]>([
    ["nothing", {}],
    ["an empty folder", { [`${TARGET}/`]: "" }],
    ["an earlier install", under(TARGET, OLD_BUILD)],
  ])("over %s leaves the build and touches nothing else", async (_, before) => {
    const home = scratch({ ...FOUNDRY, ...before });
    await run(home, ["."]);
    expect(contents(home)).toEqual({ ...FOUNDRY, ...under(TARGET, BUILD) });
  });

  it("keeps the files that a user has added", async () => {
    const added = { "assets/portraits/ours.png": "ours", "notes.txt": "notes" };
    const home = scratch({ ...FOUNDRY, ...under(TARGET, { ...OLD_BUILD, ...added }) });
    await run(home, ["."]);
    expect(contents(home)).toEqual({ ...FOUNDRY, ...under(TARGET, { ...BUILD, ...added }) });
  });

  it.each<[string, Files, string[], RegExp]>([
    ["no Foundry in the usual place", {}, [], /data folder is not at/],
    ["a missing folder", FOUNDRY, ["typo"], /no folder at/],
    ["some other folder", { "Data/taxes.csv": "1" }, ["."], /does not look like Foundry's/],
    ["some other systems folder", { "systems/solar.txt": "1" }, ["systems"], /does not look like Foundry's/],
    ["an unquoted path", FOUNDRY, ["My", "Games"], /in quotes/],
    ["an empty path", FOUNDRY, [""], /one path/],
    ["a target with other files", { ...FOUNDRY, [`${TARGET}/notes.txt`]: "mine" }, ["."], /something other/],
    ["a target that is a file", { ...FOUNDRY, [TARGET]: "mine" }, ["."], /something other/],
    ["a target that is a checkout", under(TARGET, { ...OLD_BUILD, ".git/HEAD": "" }), ["."], /something other/],
    ["another system", under(TARGET, { ...BUILD, "system.json": '{"id":"x"}' }), ["."], /something other/],
  ])("refuses %s and changes nothing", async (_, files, args, message) => {
    const home = scratch(files);
    await expect(run(home, args)).rejects.toThrow(message);
    expect(contents(home)).toEqual(files);
  });

  it("refuses a target that links elsewhere", async () => {
    const home = scratch(FOUNDRY);
    const elsewhere = scratch(OLD_BUILD);
    fs.symlinkSync(elsewhere, join(home, TARGET), "junction");
    await expect(run(home, ["."])).rejects.toThrow(/is a link/);
    expect(contents(elsewhere)).toEqual(OLD_BUILD);
  });

  it("refuses while Foundry has a pack open, and not once it has closed it", async () => {
    const home = scratch({ ...FOUNDRY, ...under(TARGET, OLD_BUILD) });
    const release = await holdPack(join(home, TARGET, "packs/heroes"));
    await expect(run(home, ["."])).rejects.toThrow(/world open. Nothing was changed/);
    expect(contents(join(home, TARGET))).toMatchObject(OLD_BUILD);
    await release();
    await run(home, ["."]);
    expect(contents(join(home, TARGET))).toEqual(BUILD);
  });

  it("refuses when there is no build", async () => {
    const home = scratch(FOUNDRY);
    await expect(install(scratch(), join(home, TARGET))).rejects.toThrow(/npm run build/);
  });

  it.each(["copy", "swap"])("keeps the earlier install when the %s fails", async (step) => {
    const { renameSync } = await vi.importActual<typeof fs>("node:fs");
    const files = { ...FOUNDRY, ...under(TARGET, OLD_BUILD) };
    const home = scratch(files);
    const fail = () => {
      throw new Error("disk full");
    };
    if (step === "copy") vi.mocked(fs.cpSync).mockImplementationOnce(fail);
    else vi.mocked(fs.renameSync).mockImplementationOnce(renameSync).mockImplementationOnce(fail);
    await expect(run(home, ["."])).rejects.toThrow(/Could not write .*disk full/);
    expect(contents(home)).toEqual(files);
  });
});
