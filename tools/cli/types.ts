import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { ROOT } from "../build/project";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const PROJECT = join(ROOT, "tsconfig.json");
const DECLARATIONS = join(ROOT, ".cache/declarations");

/** Writes the types of the public API as one file, which works under any of TypeScript's ways of resolving modules. */
export function bundleTypes(out: string): void {
  // Given source files, the bundler would check them all again, and without src/platform/foundry-types.d.ts.
  rmSync(DECLARATIONS, { recursive: true, force: true });
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  execFileSync(process.execPath, [TSC, "-p", PROJECT, ...emit, "--rootDir", ROOT, "--outDir", DECLARATIONS], {
    stdio: "inherit",
  });
  const filePath = join(DECLARATIONS, "src/api/types.d.ts");
  const entry = { filePath, output: { noBanner: true, exportReferencedTypes: false } };
  const [types = ""] = generateDtsBundle([entry], { preferredConfigPath: PROJECT });
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, "index.d.ts"), types);
}
