import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../../tools/build/project";
import { type Files, scratch } from "./scratch";

const CONFIG = join(ROOT, ".dependency-cruiser.cjs");
const CRUISER = join(ROOT, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");

const uses = (...paths: string[]) => paths.map((path) => `import "${path}";`).join("\n");
const usesType = (path: string) => `import type { T } from "${path}"; export type U = T;`;

const LEGAL: Files = {
  "src/main.ts": uses("./api/a", "./rules/a"),
  "src/api/a.ts": uses("../house-rules/cash/view"),
  "src/house-rules/cash/view.ts": uses("./rule", "../../features/chips/a"),
  "src/house-rules/cash/rule.ts": uses("../../rules/a"),
  "src/features/chips/a.ts": uses("../dice/a", "../../ui/a"),
  "src/features/dice/a.ts": "",
  "src/ui/a.ts": uses("../platform/a"),
  "src/platform/a.ts": uses("../data/a"),
  "src/data/a.ts": uses("../analysis/a"),
  "src/analysis/a.ts": uses("../rules/a"),
  "src/rules/a.ts": "",
  "modules/a/src/main.ts": uses("./rules/a"),
  "modules/a/src/rules/a.ts": usesType("field-manual-1931"),
};

/** The rule, a file that breaks it, and that file's text. */
const BREACHES = [
  ["api-imports-downwards", "src/api/bad.ts", uses("../main")],
  ["house-rules-imports-downwards", "src/house-rules/cash/bad.ts", uses("../../api/a")],
  ["features-imports-downwards", "src/features/chips/bad.ts", uses("../../house-rules/cash/rule")],
  ["ui-imports-downwards", "src/ui/bad.ts", uses("../features/chips/a")],
  ["platform-imports-downwards", "src/platform/bad.ts", uses("../ui/a")],
  ["data-imports-downwards", "src/data/bad.ts", usesType("../platform/a")],
  ["analysis-imports-downwards", "src/analysis/bad.ts", uses("../data/a")],
  ["rules-imports-downwards", "src/rules/bad.ts", uses("../analysis/a")],
  ["only-layers", "src/ui/sideways.ts", uses("../loose")],
  ["no-tools-or-tests", "src/ui/tool.ts", uses("../../tools/a")],
  ["no-tools-or-tests", "src/ui/test.ts", uses("../../tests/a")],
  ["rules-are-pure", "src/rules/impure.ts", uses("node:fs")],
  ["rules-are-pure", "src/analysis/impure.ts", uses("node:fs")],
  ["house-rules-are-pure", "src/house-rules/debt/rule.ts", uses("../cash/view")],
  ["modules-use-the-api", "modules/a/src/inside.ts", uses("../../../src/rules/a")],
  ["modules-use-the-api", "modules/a/src/private-type.ts", usesType("../../../src/rules/a")],
  ["modules-use-the-api", "modules/b/src/neighbor.ts", uses("../../a/src/main")],

  ["module-rules-are-pure", "modules/a/src/rules/bad.ts", uses("../main")],
  ["no-modules-in-the-system", "src/ui/module.ts", uses("../../modules/a/src/main")],
  ["no-cycles", "src/ui/egg.ts", usesType("./hen")],
  ["no-unresolved", "src/ui/lost.ts", uses("./nowhere")],
] as const;

function cruise(files: Files) {
  const options = { cwd: scratch(files), encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } } as const;
  return spawnSync(process.execPath, [CRUISER, "--config", CONFIG, "src", "modules"], options);
}

it("passes imports that run downwards", () => {
  const { status, stdout } = cruise(LEGAL);
  // The published types count as one.
  expect(stdout).toContain(`no dependency violations found (${Object.keys(LEGAL).length + 1} modules`);
  expect(status).toBe(0);
}, 60_000);

it("fails on a breach of every rule", () => {
  const rules = createRequire(import.meta.url)(CONFIG).forbidden.map((rule: { name: string }) => rule.name);
  expect(new Set(BREACHES.map(([rule]) => rule))).toEqual(new Set(rules));

  const accomplices = { "src/loose.ts": "", "tools/a.ts": "", "tests/a.ts": "", "src/ui/hen.ts": usesType("./egg") };
  const breaches = Object.fromEntries(BREACHES.map(([, file, text]) => [file, text]));
  const { status, stdout } = cruise({ ...LEGAL, ...accomplices, ...breaches });
  for (const [rule, file] of BREACHES) expect(stdout).toContain(`error ${rule}: ${file}`);
  expect(status).not.toBe(0);
}, 60_000);
