import { documentType } from "../../shared/document-types";
import { asData, type Data, deepClone } from "../../shared/objects";
import { getDocumentClass } from "../core/config";
import { Hooks } from "../core/hooks";
import { generation } from "../core/session";
import { refuse } from "../core/strict";
import { DocumentIdField, HTMLField, StringField } from "../data/fields";
import { users, worldCollection } from "./collections";
import { embeddedList, identity, number, optionalText, requiredText, type Schema, text } from "./common-fields";
import { Document } from "./document";

/** In the order of import. */
const CONTENTS = ["Actor", "Combat", "Item", "JournalEntry", "Scene", "RollTable", "Macro", "Folder"];

function contentsOf(source: Data, documentName: string): Data[] {
  const list = source[documentType(documentName).collection];
  return Array.isArray(list) ? list : [];
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredText(),
      type: new StringField({
        required: true,
        choices: ["Actor", "Item", "JournalEntry", "Macro", "RollTable", "Scene"],
      }),
      description: text(),
      folder: new DocumentIdField(),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      sort: number(0),
      color: optionalText(),
    };
  }
}

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare caption: string;
  declare description: string;

  static override defineSchema(): Schema {
    const lists = [...CONTENTS.map((name) => documentType(name).collection), "cards", "playlists"];
    return {
      ...identity(),
      ...Object.fromEntries(lists.map((name) => [name, embeddedList()])),
      name: requiredText(),
      img: optionalText(),
      caption: new HTMLField(),
      description: new HTMLField(),
      folder: new DocumentIdField(),
      sort: number(0),
    };
  }

  /** The worst case on V14: a V13 scene loses its background and gains no level. */
  static override cleanSource(data: Data, strict: boolean): Data {
    const source = super.cleanSource(data, strict);
    if (generation >= 14) for (const scene of contentsOf(source, "Scene")) delete scene.background;
    for (const name of CONTENTS) {
      source[documentType(name).collection] = contentsOf(source, name).map((each) =>
        getDocumentClass(name).cleanSource(each, strict),
      );
    }
    return source;
  }

  /** Sorts the contents by whether the world has their ids already. */
  async prepareImport(): Promise<Record<"toCreate" | "toUpdate", Record<string, Data[]>>> {
    const [toCreate, toUpdate]: [Record<string, Data[]>, Record<string, Data[]>] = [{}, {}];
    for (const name of CONTENTS) {
      for (const source of contentsOf(this._source, name)) {
        ((worldCollection(name).has(String(source._id)) ? toUpdate : toCreate)[name] ??= []).push(deepClone(source));
      }
    }
    return { toCreate, toUpdate };
  }

  async import(options: Data = {}): Promise<void> {
    if (!users.current.isGM) refuse("Only a GM may import an adventure.");
    const { toCreate, toUpdate } = await this.prepareImport();
    if (!Hooks.call("preImportAdventure", this, asData(options), toCreate, toUpdate)) return;
    for (const name of CONTENTS) {
      const [fresh = [], known = []] = [toCreate[name], toUpdate[name]];
      await getDocumentClass(name).deleteDocuments(known.map(({ _id }) => String(_id)));
      await getDocumentClass(name).createDocuments([...fresh, ...known], { keepId: true });
    }
  }
}
