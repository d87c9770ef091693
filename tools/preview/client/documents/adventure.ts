import { documentType } from "../../shared/document-types";
import { asDataArray, type Data, deepClone } from "../../shared/objects";
import { getDocumentClass } from "../core/config";
import { Hooks } from "../core/hooks";
import { generation } from "../core/session";
import { refuse } from "../core/guards";
import { DocumentIdField, HTMLField } from "../data/fields";
import { users, worldCollection } from "./collections";
import { baseFields, number, objectArray, optionalText, requiredText, type Schema } from "./common-fields";
import { Document } from "./document";

/** In the order of import. */
const CONTENTS = ["Actor", "Combat", "Item", "JournalEntry", "Scene", "RollTable", "Macro", "Folder"];

function contentsOf(source: Data, documentName: string): Data[] {
  return asDataArray(source[documentType(documentName).collection]);
}

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare caption: string;
  declare description: string;

  static override defineSchema(): Schema {
    const lists = [...CONTENTS.map((name) => documentType(name).collection), "cards", "playlists"];
    return {
      ...baseFields(),
      ...Object.fromEntries(lists.map((name) => [name, objectArray()])),
      name: requiredText(),
      img: optionalText(),
      caption: new HTMLField(),
      description: new HTMLField(),
      folder: new DocumentIdField(),
      sort: number(0),
    };
  }

  /** On V14 a V13 scene loses its background and gains no level. Whether Foundry migrates it is unconfirmed. */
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

  /** Splits the contents by whether the world already has their ids. */
  async prepareImport(): Promise<Record<"toCreate" | "toUpdate", Record<string, Data[]>>> {
    const toCreate: Record<string, Data[]> = {};
    const toUpdate: Record<string, Data[]> = {};
    for (const name of CONTENTS) {
      for (const source of contentsOf(this._source, name)) {
        const group = worldCollection(name).has(String(source._id)) ? toUpdate : toCreate;
        group[name] ??= [];
        group[name].push(deepClone(source));
      }
    }
    return { toCreate, toUpdate };
  }

  async import(options: Data = {}): Promise<void> {
    if (!users.current.isGM) refuse("Only a GM may import an adventure.");
    const { toCreate, toUpdate } = await this.prepareImport();
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return;
    for (const name of CONTENTS) {
      const created = toCreate[name] ?? [];
      const replaced = toUpdate[name] ?? [];
      await getDocumentClass(name).deleteDocuments(replaced.map(({ _id }) => String(_id)));
      await getDocumentClass(name).createDocuments([...created, ...replaced], { keepId: true });
    }
    Hooks.callAll("importAdventure", this, options, toCreate, toUpdate);
  }
}
