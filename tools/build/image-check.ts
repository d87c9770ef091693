import { filesIn } from "./files";
import { SYSTEM_URL } from "./project";
import type { JsonObject } from "../../src/data/json";

// These match in a document's JSON, where a quote inside a string follows a backslash.
const IMG_FIELD = /"img":"([^"\\]*)/g;
const IMG_TAG = /<img [^>]*?src=\\"([^"\\]*)/g;
const SYSTEM_FILE = new RegExp(`(${SYSTEM_URL}[^"'\\\\)\\s]+)`, "g");

/** The URL of every file in a built system. */
export function builtUrls(out: string): Set<string> {
  return new Set(filesIn(out).map((file) => SYSTEM_URL + file));
}

/** Looks in a listing and not on the disk, so that a wrong capital fails on every file system. */
export function assertImagesExist(data: JsonObject, urls: Set<string>): void {
  const json = JSON.stringify(data);
  for (const pattern of [IMG_FIELD, IMG_TAG, SYSTEM_FILE]) {
    for (const [, url = ""] of json.matchAll(pattern)) {
      if (!urls.has(url)) throw new Error(`the image ${url} is not in the built system.`);
    }
  }
}
