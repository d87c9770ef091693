// Draws every portrait, token and icon on one page, to compare new art with the rest at the sizes used in play.
// Usage: npx tsx tools/art/contact-sheet.ts, then open the file that it prints.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildAssets } from "../build/assets";
import { runCommand } from "../build/command";
import { ROOT } from "../build/project";

const OUT = join(ROOT, ".cache/contact-sheet");

function row(folder: string, size: number): string {
  const images = readdirSync(join(OUT, "assets", folder)).map(
    (file) => `<img src="assets/${folder}/${file}" alt="${file}" title="${file}" width="${size}">`,
  );
  return `<p>${images.join(" ")}</p>`;
}

await runCommand(() => {
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  buildAssets(OUT);
  const rows = [row("portraits", 256), row("tokens", 100), row("tokens", 40), row("icons", 40)];
  const page = join(OUT, "index.html");
  writeFileSync(page, `<!doctype html><title>Contact sheet</title><body style="background:#555">${rows.join("")}`);
  console.log(page);
});
