import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "./command";
import { ROOT } from "./project";

interface IconSet {
  icons: Record<string, { body: string }>;
}

const ICON_SET = join(ROOT, "node_modules/@iconify-json/game-icons/icons.json");

let iconSet: IconSet | undefined;

/** The white drawing of a game-icons glyph. `asker` names what wants it, for the error. */
export function glyphOf(name: string, asker: string): string {
  iconSet ??= JSON.parse(readFileSync(ICON_SET, "utf8"));
  const glyph = iconSet?.icons[name]?.body.replaceAll("currentColor", "#fff");
  if (!glyph) throw new UserError(`${asker} asks for "${name}", which game-icons does not have.`);
  return glyph;
}

/** Writes icons/<name>.svg for each entry of icons.json. Foundry's canvas needs the explicit size. */
export function writeIcons(assets: string): void {
  const names: Record<string, string> = JSON.parse(readFileSync(join(assets, "icons.json"), "utf8"));

  mkdirSync(join(assets, "icons"), { recursive: true });
  for (const [name, source] of Object.entries(names)) {
    const glyph = glyphOf(source, `assets/icons.json: "${name}"`);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${glyph}</svg>`;
    writeFileSync(join(assets, "icons", `${name}.svg`), svg);
  }
}
