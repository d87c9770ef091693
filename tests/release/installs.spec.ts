// Each way of getting the system, outside the checkout, gives one that loads and plays a roll in the preview.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { filesIn } from "../../tools/build/files";
import { manifest, ROOT } from "../../tools/build/project";
import { expect, test } from "../table/driver";
import { Problems } from "../table/driver/problems";
import { bringIn, button, expectEverywhere, GENERATIONS, KIT, nextDice, panelOf, skillOn, VINNIE } from "../table/play";
import { copyCheckout, folderIn, run, USER_ENV } from "./outside";

const FOR_FOUNDRY =
  /^(system\.json|LICENSE|CREDITS\.md|field-manual-1931\.js|.+\.css|chunks\/.+\.js|lang\/.+\.json|templates\/.+\.hbs|assets\/(.+\.svg|icons\.json)|licences\/.+\.txt|fonts\/.+\.(woff2|txt)|packs\/\w+\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log)))$/;
const BASE = "https://example.com/field-manual";

let outside, repository;

test.beforeAll(async () => {
  outside = mkdtempSync(join(tmpdir(), "field-manual-release-"));
  repository = folderIn(outside, "repository");
  await copyCheckout(repository);
});

test.afterAll(() => rmSync(outside, { recursive: true, force: true }));

async function expectPlayable(openTable, systemFolder) {
  const files = filesIn(systemFolder);
  expect(files.filter((file) => !FOR_FOUNDRY.test(file))).toEqual([]);
  const fontLicences = files
    .filter((file) => file.endsWith(".woff2"))
    .map((font) => font.replace(/-latin-.*/, "-LICENSE.txt"));
  expect(files).toEqual(
    expect.arrayContaining(["LICENSE", "CREDITS.md", "licences/zod.txt", "licences/dequal.txt", ...fontLicences]),
  );
  for (const generation of GENERATIONS) {
    const table = await openTable({ generation, systemFolder });
    const vinnie = await bringIn(table, "heroes", VINNIE, "Player 1");
    const { actorUuid: gunmen } = await table.gm.dropActor("opposition", "Gunmen");
    await nextDice(table, 3, 0);
    await table.player1.target("Gunmen");
    await skillOn(await table.player1.openSheet(vinnie), "Shoot").click();
    await button(panelOf(table.player1), "Roll").click();
    await expectEverywhere(table, gunmen, { grit: 1 });
  }
}

async function expectPreview(page, command, cwd) {
  const server = spawn(command, ["preview", "--world", join(cwd, "world.json")], {
    cwd,
    env: { ...USER_ENV, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [greeting] = await Promise.race([once(server.stdout, "data"), once(server, "close")]);
    expect(String(greeting)).toContain("running in a preview");
    const problems = new Problems();
    problems.watch(page, "gm");
    await page.goto(String(greeting).match(/http\S+user=gm/)[0]);
    await page.locator("body[data-state=ready]").waitFor({ timeout: 60_000 });
    await button(page, "Sidebar").click();
    await page.locator("#board").getByRole("group", { name: KIT }).dblclick();
    await skillOn(page.locator(".fm-sheet"), "Shoot").click({ modifiers: ["Shift"] });
    await expect(page.locator("#chat").getByRole("img", { name: /^The dice show/ })).toBeVisible();
    expect(problems.unexpected()).toEqual([]);
    await page.close();
  } finally {
    server.kill();
  }
}

/** The example module's comments name the package's types, so the compiler checks each against the other. */
async function expectTypes(project) {
  const example = join(project, "example");
  cpSync(join(project, "node_modules", manifest.id, "examples/example-rules/scripts"), example, { recursive: true });
  writeFileSync(join(example, "package.json"), '{ "type": "module" }');
  const globals = `
    interface Actor {} interface ChatMessage {} interface Combat {} interface Scene {}
    declare const Hooks: { once(name: string, listener: () => void): void };
    declare const game: { system: { api: import("${manifest.id}").Api } };`;
  writeFileSync(join(example, "foundry.d.ts"), globals);
  writeFileSync(join(example, "wrong.js"), "// @ts-expect-error\ngame.system.api.registerHouseRule({ id: 1 });");
  const options = ["--noEmit", "--strict", "--allowJs", "--checkJs", "--module", "nodenext", "--target", "esnext"];
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(await run(example, process.execPath, tsc, ...options, "main.js", "wrong.js", "foundry.d.ts")).toBe("");
}

/** Installs the npm package in a new project, and uses both of its commands. */
async function expectPackage({ openTable, page }, name, source) {
  const project = folderIn(outside, name);
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", "install", "--no-audit", "--no-fund", source);
  expect(
    ["vite", "tsx", "typescript", "sass"].filter((tool) => existsSync(join(project, "node_modules", tool))),
  ).toEqual([]);
  await expectTypes(project);
  const command = join(project, "node_modules/.bin", manifest.id);
  expect(await run(project, command, "--version")).toBe(manifest.version);
  const systems = folderIn(project, "Foundry VTT/Data/systems");
  await run(project, command, "install", "Foundry VTT");
  await expectPlayable(openTable, join(systems, manifest.id));
  await expectPreview(page, command, project);
}

test("the npm tarball", async ({ openTable, page }) => {
  await run(repository, "npm", "pack");
  await expectPackage({ openTable, page }, "from-tarball", join(repository, `${manifest.id}-${manifest.version}.tgz`));
});

test("the zip", async ({ openTable }) => {
  await run(repository, "npm", "run", "package", "--", BASE);
  const system = join(outside, "from-zip", manifest.id);
  for (const [path, bytes] of Object.entries(
    unzipSync(readFileSync(join(repository, "release", `${manifest.id}.zip`))),
  )) {
    folderIn(system, dirname(path));
    writeFileSync(join(system, path), bytes);
  }
  const expected = { ...manifest, manifest: `${BASE}/system.json`, download: `${BASE}/${manifest.id}.zip` };
  for (const folder of [system, join(repository, "release")]) {
    expect(JSON.parse(readFileSync(join(folder, "system.json"), "utf8"))).toEqual(expected);
  }
  await expectPlayable(openTable, system);
});

test("a git URL", async ({ openTable, page }) => {
  await expectPackage({ openTable, page }, "from-git", `git+${pathToFileURL(repository)}`);
});
