import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

/** The browser and Node both have it, but this layer is compiled with the types of neither. */
declare function btoa(bytes: string): string;

/** A Foundry document id. The same parts always give the same id, so a rebuild or a second import breaks no link. */
export function stableId(...parts: string[]): string {
  const hash = sha256(utf8ToBytes(JSON.stringify(parts)));
  return btoa(String.fromCharCode(...hash))
    .replace(/[^A-Za-z0-9]/g, "")
    .slice(0, 16);
}
