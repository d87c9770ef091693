// Builds the modules in modules/. Each has module.json, src/main.ts, lang/, templates/, packs/ and pictures.json.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildAddOnPacks } from "./add-on-packs";
import { CLASS_NAMES } from "./bundle";
import { messageOf, UserError } from "./command";
import { glyphOf } from "./icons";
import { type FoundryPackage, readModule } from "./packages";
import { ROOT } from "./project";
import { inScratchFolder } from "./scratch-folder";
import { replaceSystemFolder } from "./system-folder";

const SOURCES = join(ROOT, "modules");
const COPIED_PATHS = ["module.json", "lang", "templates", "CREDITS.md"];

/** Each group of pictures.json has the colors of its discs, and the game-icons glyph of each picture. */
type Pictures = Record<string, { disc: string; ring: string; glyphs: Record<string, string> }>;

function writePictures(source: string, out: string): void {
  const groups: Pictures = JSON.parse(readFileSync(join(source, "pictures.json"), "utf8"));
  for (const [group, { disc, ring, glyphs }] of Object.entries(groups)) {
    mkdirSync(join(out, "assets", group), { recursive: true });
    for (const [name, glyph] of Object.entries(glyphs)) {
      const svg = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">',
        `<circle cx="256" cy="256" r="242" fill="${disc}" stroke="${ring}" stroke-width="26"/>`,
        `<g transform="translate(92 92) scale(0.64)">${glyphOf(glyph, `pictures.json: "${name}"`)}</g>`,
        "</svg>",
      ];
      writeFileSync(join(out, "assets", group, `${name}.svg`), svg.join("\n"));
    }
  }
}

async function bundle(source: string, out: string, { id }: FoundryPackage): Promise<void> {
  await build({
    root: source,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: {
      outDir: out,
      emptyOutDir: false,
      lib: { entry: join(source, "src/main.ts"), formats: ["es"], fileName: () => `${id}.js`, cssFileName: id },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: { minify: { mangle: { keepNames: CLASS_NAMES }, compress: { keepNames: CLASS_NAMES } } },
      },
    },
  }).catch((error: unknown) => Promise.reject(new UserError(messageOf(error))));
}

/** Builds each into a folder of `target` that is named after its id, and gives those folders. */
export async function buildAddOns(target: string): Promise<string[]> {
  const folders: string[] = [];
  for (const name of readdirSync(SOURCES).filter((each) => !each.startsWith("."))) {
    const source = join(SOURCES, name);
    const addOn = readModule(source);
    await inScratchFolder(async (out) => {
      for (const path of COPIED_PATHS) cpSync(join(source, path), join(out, path), { recursive: true });
      cpSync(join(ROOT, "LICENSE"), join(out, "LICENSE"));
      writePictures(source, out);
      await buildAddOnPacks(source, out, addOn);
      await bundle(source, out, addOn);
      replaceSystemFolder(out, join(target, addOn.id), [], addOn);
    });
    folders.push(join(target, addOn.id));
  }
  return folders;
}
