import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildAssets } from "../../tools/build/assets";
import { bundle } from "../../tools/build/bundle";
import { writeIcons } from "../../tools/build/icons";
import { ROOT } from "../../tools/build/project";
import { portraitToToken } from "../../tools/build/token-images";
import { contents, scratch } from "./scratch";

it("refuses an output folder that holds something else", () => {
  const files = { "thesis.txt": "years of work" };
  const folder = scratch(files);
  const options = { cwd: ROOT, encoding: "utf8", env: { ...process.env, SYSTEM_DIR: folder } } as const;
  const result = spawnSync(process.execPath, ["--import", "tsx", "tools/build.ts"], options);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("holds something other than a build") });
  expect(contents(folder)).toEqual(files);
}, 60_000);

it("bundles with class names, chunks and the stylesheet's URLs intact", async () => {
  const root = scratch({
    "src/main.ts": `import "../styles/main.scss";
      class HeroSheet { open() { const wordyLocal = import("./late"); return [wordyLocal, wordyLocal]; } }
      globalThis.sheet = HeroSheet;`,
    "src/late.ts": "export const late = 1931;",
    "styles/main.scss": '.a { .b { background: url("assets/a.svg"); } } @font-face { src: url("fonts/a.woff2"); }',
  });
  await bundle(root, join(root, "out"));
  const { "field-manual-1931.js": loader = "", "field-manual-1931.css": css, ...rest } = contents(join(root, "out"));
  const [, mainChunk] = /^import "\.\/(.*)";\n$/.exec(loader);
  const script = rest[mainChunk];
  expect(script).toContain("HeroSheet");
  expect(script.trim()).not.toMatch(/wordyLocal|\n/);
  expect(css).toMatch(/url\("?assets\/a\.svg"?\).*url\("?fonts\/a\.woff2"?\)/);
  expect(Object.keys(rest).sort()).toEqual([
    expect.stringMatching(/^chunks\/late-.*\.js$/),
    expect.stringMatching(/^chunks\/main-.*\.js$/),
  ]);
}, 60_000);

describe("art", () => {
  it("is sized for the canvas and self-contained, with a token for each portrait", () => {
    const out = scratch();
    buildAssets(out);
    const files = contents(join(out, "assets"));
    const inFolder = (folder: string) => Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
    for (const path of ["portraits", "tokens", "icons"].flatMap(inFolder)) {
      expect(files[path], path).toMatch(/^<svg [^>]*width="512" height="512"/);
      expect(files[path], path).not.toMatch(/<text|<image|<script|href=|currentColor|NaN|undefined/);
    }
    expect(inFolder("tokens")).toEqual(inFolder("portraits").map((path) => path.replace("portraits", "tokens")));
    expect(files["tokens/hero.svg"]).toContain('stroke="#b08a3e" stroke-width="26"');
    for (const kind of ["mook", "antagonist", "horror"]) {
      expect(files[`tokens/${kind}.svg`]).toContain('stroke="#9c2119" stroke-width="26"');
    }
  });

  it("names a portrait that has no side", () => {
    expect(() => portraitToToken('<svg viewBox="0 0 512 512"></svg>', "ann.svg")).toThrow(/ann\.svg: .*data-side/);
  });

  it("names an icon that the set lacks", () => {
    expect(() => writeIcons(scratch({ "icons.json": '{"hat":"no-such-hat"}' }))).toThrow(
      /"hat" asks for "no-such-hat"/,
    );
  });
});
