import type { Data } from "../../shared/objects";
import { directoryFields, objectArray, optionalText, type Schema, subTypeFields } from "./common-fields";
import { Document } from "./document";

export class Item extends Document {
  static override documentName = "Item";

  static override defineSchema(): Schema {
    return { ...directoryFields(), ...subTypeFields(), img: optionalText(), effects: objectArray() };
  }

  static getDefaultArtwork: (data: Data) => { img: string } = () => ({ img: "icons/svg/item-bag.svg" });

  static override cleanSource(data: Data, strict: boolean): Data {
    const source = super.cleanSource(data, strict);
    source.img ||= this.getDefaultArtwork(source).img;
    return source;
  }

  get actor(): Document | null {
    return this.parent;
  }
}
