import { join } from "node:path";
import { build, type Plugin } from "vite";
import { messageOf, UserError } from "./command";
import { manifest } from "./project";

/** Files that a stylesheet names, relative to itself or to the page. Other steps put them there. */
const COPIED_FILE = /^(fonts|assets|systems)\//;

/** Foundry stores a sheet choice under its class name. */
export const CLASS_NAMES = { class: true, function: false };

/**
 * The script that the manifest names only imports the real one. A host may add a query to its address, and chunks that
 * imported it by its plain name would then get a second copy of the system.
 */
const LOADER: Plugin = {
  name: "loader",
  generateBundle(_options, files): void {
    const main = Object.values(files).find((file) => file.type === "chunk" && file.isEntry);
    this.emitFile({ type: "asset", fileName: `${manifest.id}.js`, source: `import "./${main?.fileName}";\n` });
  },
};

/** Compiles src/main.ts, and the styles that it imports, to the script and stylesheet that the manifest names. */
export async function bundle(root: string, out: string): Promise<void> {
  try {
    await build({
      root,
      configFile: false,
      publicDir: false,
      base: "./",
      logLevel: "warn",
      plugins: [LOADER],
      build: {
        outDir: out,
        emptyOutDir: false,
        minify: true,
        lib: { entry: join(root, "src/main.ts"), formats: ["es"], cssFileName: manifest.id },
        rolldownOptions: {
          external: COPIED_FILE,
          // On a busy machine it would print a profiling report after every build.
          checks: { bundlerTimings: false },
          // Lets the entry hold the code that it shares with its chunks, which saves a request at start-up.
          preserveEntrySignatures: "allow-extension",
          output: {
            entryFileNames: "chunks/main-[hash].js",
            chunkFileNames: "chunks/[name]-[hash].js",
            // Vite leaves the whitespace in an ES library unless told otherwise.
            minify: {
              mangle: { keepNames: CLASS_NAMES },
              compress: { keepNames: CLASS_NAMES },
              codegen: { removeWhitespace: true },
            },
          },
        },
      },
    });
  } catch (error) {
    throw new UserError(messageOf(error));
  }
}
