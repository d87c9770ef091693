import { SYSTEM_ID } from "../../data/system";

/** What Foundry knows of a compendium's entry before it is loaded. */
export interface PackEntry {
  uuid: string;
  name: string;
  /** Empty for a kind of document that has none. */
  type: string;
  img: string;
}

/** Of one of the system's compendiums. One that this user may not see has none. */
export function entriesOfPack(name: string): PackEntry[] {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  return (pack?.visible ? pack.index.contents : []).map((entry) => ({
    uuid: entry.uuid,
    name: entry.name ?? "",
    type: "type" in entry ? String(entry.type) : "",
    img: "img" in entry && typeof entry.img === "string" ? entry.img : "",
  }));
}
