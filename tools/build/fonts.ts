import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./project";

const VARIANTS_BY_FAMILY = {
  limelight: ["400-normal"],
  "special-elite": ["400-normal"],
  "josefin-sans": ["400-normal", "600-normal", "700-normal"],
  "libre-baskerville": ["400-normal", "400-italic", "700-normal"],
};

export function copyFonts(out: string): void {
  const folder = join(out, "fonts");
  mkdirSync(folder, { recursive: true });
  for (const [family, variants] of Object.entries(VARIANTS_BY_FAMILY)) {
    const source = join(ROOT, "node_modules/@fontsource", family);
    copyFileSync(join(source, "LICENSE"), join(folder, `${family}-LICENSE.txt`));
    for (const variant of variants) {
      const file = `${family}-latin-${variant}.woff2`;
      copyFileSync(join(source, "files", file), join(folder, file));
    }
  }
}
