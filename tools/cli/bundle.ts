import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { manifest, ROOT } from "../build/project";
import { bundleClient } from "../preview/server/bundle";

/** The packages that are compiled into the preview's page, so their licenses must ship with it. */
const BUNDLED_PACKAGES = ["dompurify", "handlebars"];

/** Compiles the command and the preview's page, so that an installed package needs no compiler. */
export async function bundleCli(out: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ssr: { external: true },
    build: {
      ssr: join(ROOT, "tools/cli/main.ts"),
      target: "node20",
      outDir: out,
      emptyOutDir: true,
      rolldownOptions: { output: { entryFileNames: `${manifest.id}.js`, chunkFileNames: "[name].js" } },
    },
  });
  const { script, styles } = await bundleClient();
  writeFileSync(join(out, "preview.js"), script);
  writeFileSync(join(out, "preview.css"), styles);
  for (const name of BUNDLED_PACKAGES) {
    copyFileSync(join(ROOT, "node_modules", name, "LICENSE"), join(out, `${name}-LICENSE.txt`));
  }
}
