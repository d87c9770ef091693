import { cpSync } from "node:fs";
import { join } from "node:path";
import { writeBoards } from "./boards";
import { writeIcons } from "./icons";
import { ROOT } from "./project";
import { writeTokenImages } from "./token-images";

/** Copies assets/ and adds the icons, tokens and boards that derive from it. */
export function buildAssets(out: string): void {
  const assets = join(out, "assets");
  cpSync(join(ROOT, "assets"), assets, { recursive: true });
  writeIcons(assets);
  writeTokenImages(assets);
  writeBoards(assets);
}
