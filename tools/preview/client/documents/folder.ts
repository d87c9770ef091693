import { DocumentIdField, StringField } from "../data/fields";
import { baseFields, number, optionalText, requiredText, type Schema, text } from "./common-fields";
import { Document } from "./document";

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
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
