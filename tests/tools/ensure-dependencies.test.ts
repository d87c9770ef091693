import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../tools/build/project";
import { type Files, scratch } from "./scratch";

const SCRIPT = "tools/ensure-dependencies.mjs";
const VITE = { "node_modules/vite": { version: "1.0.0", integrity: "a" } };
const lock = (packages: object) => JSON.stringify({ packages });
const installed = (packages: object) => ({
  "node_modules/.package-lock.json": lock(packages),
  "node_modules/vite/": "",
});

/** Runs the script in a project whose only npm prints its arguments. */
function run(files: Files, npmExit = 0) {
  const root = scratch({
    [SCRIPT]: readFileSync(join(ROOT, SCRIPT), "utf8"),
    "package.json": '{"engines":{"node":">=20.19"}}',
    "package-lock.json": lock({ "": {}, ...VITE, "node_modules/other-os": { version: "1.0.0", optional: true } }),
    "bin/npm": `#!/bin/sh\necho called "$@"\nexit ${npmExit}`,
    "bin/npm.cmd": `@echo called %*\r\n@exit /b ${npmExit}`,
    ...files,
  });
  chmodSync(join(root, "bin/npm"), 0o755);
  const env = { ...process.env, PATH: join(root, "bin") };
  return spawnSync(process.execPath, [join(root, SCRIPT)], { encoding: "utf8", env });
}

it("does nothing when node_modules matches the lockfile", () => {
  expect(run(installed(VITE))).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

it.each<[string, Files]>([
  ["there is no node_modules", {}],
  ["a package was never installed", installed({})],
  ["a package has another version", installed({ "node_modules/vite": { version: "0.9.0", integrity: "a" } })],
  ["a package was deleted", { "node_modules/.package-lock.json": lock(VITE) }],
])("installs, with dev dependencies, when %s", (_, files) => {
  expect(run(files)).toMatchObject({ status: 0, stdout: expect.stringContaining("called ci --include=dev") });
});

it("fails when npm does", () => {
  expect(run({}, 1)).toMatchObject({ status: 1, stderr: expect.stringContaining("could not be installed") });
});

it("names the Node that it needs, before installing anything", () => {
  const result = run({ "package.json": '{"engines":{"node":">=100.1"}}' });
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("needs Node 100.1 or later") });
});
