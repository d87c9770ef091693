import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "./command";

const INK = "#211a14";

/** The rings differ in pattern as well as color: a plain line for heroes, studs for the opposition. */
const RINGS: Record<string, string> = {
  hero: circle(238, "#b08a3e", 26) + circle(238, "#ecd592", 6),
  opposition: circle(238, "#9c2119", 26) + circle(238, "#f1e6cc", 9, 'stroke-dasharray="9 53.308"'),
};

function circle(radius: number, color: string, width: number, extra = ""): string {
  return `<circle cx="256" cy="256" r="${radius}" fill="none" stroke="${color}" stroke-width="${width}" ${extra}/>`;
}

/** Crops a portrait to a disc, inside the ring that `data-side` on its <svg> selects. */
export function portraitToToken(portrait: string, file: string): string {
  const [, attributes = "", drawing] = /<svg\b([^>]*)>(.*)<\/svg>/s.exec(portrait) ?? [];
  const side = /data-side="(\w+)"/.exec(attributes)?.[1] ?? "";
  const ring = RINGS[side];
  if (!ring || !attributes.includes('viewBox="0 0 512 512"')) {
    throw new UserError(`${file}: its <svg> needs viewBox="0 0 512 512" and data-side="hero" or "opposition".`);
  }
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">',
    '<clipPath id="token-disc"><circle cx="256" cy="256" r="238"/></clipPath>',
    `<g clip-path="url(#token-disc)"><g transform="translate(-28 -4) scale(1.1)">${drawing}</g></g>`,
    circle(238, INK, 36),
    ring,
    "</svg>",
  ].join("\n");
}

/** Writes tokens/<name>.svg for each portraits/<name>.svg. */
export function writeTokenImages(assets: string): void {
  mkdirSync(join(assets, "tokens"), { recursive: true });
  for (const file of readdirSync(join(assets, "portraits")).filter((name) => name.endsWith(".svg"))) {
    const portrait = readFileSync(join(assets, "portraits", file), "utf8");
    writeFileSync(join(assets, "tokens", file), portraitToToken(portrait, `assets/portraits/${file}`));
  }
}
