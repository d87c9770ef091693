// The bundles that a tab runs: the preview's client, the system and any module. Each is compiled as a function
// of its globals, so every call is a fresh instance.
import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { build } from "vite";

const require = createRequire(import.meta.url);

export type Bundle = (globals: Record<string, unknown>) => Record<string, never>;

async function compile(name: string): Promise<Bundle> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "node20",
      lib: { entry: join(import.meta.dirname, "headless", `${name}.ts`), formats: ["cjs"] },
      rolldownOptions: { external: ["handlebars", "dompurify"], output: { codeSplitting: false } },
    },
  });
  // The block lets the bundle declare a name that is also a global's.
  const code = `"use strict"; {${[result].flat()[0].output[0].code}\n}`;
  const compiled = new Map();
  return (globals) => {
    const scope = { ...globals, exports: {}, require };
    const names = Object.keys(scope);
    if (!compiled.has(String(names)))
      compiled.set(String(names), compileFunction(code, names, { filename: `${name}.bundle.js` }));
    compiled.get(String(names))(...Object.values(scope));
    return scope.exports;
  };
}

export const [runHost, runSystem, runD20] = await Promise.all(["host", "system", "d20"].map(compile));
