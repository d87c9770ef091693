import { createHash } from "node:crypto";

/** A Foundry document id. The same parts always give the same id, so a rebuild does not break a world's links. */
export function stableId(...parts: string[]): string {
  return createHash("sha256")
    .update(JSON.stringify(parts))
    .digest("base64")
    .replace(/[^A-Za-z0-9]/g, "")
    .slice(0, 16);
}
