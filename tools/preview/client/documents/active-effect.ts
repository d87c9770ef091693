import { HTMLField, SetField } from "../data/fields";
import {
  baseFields,
  boolean,
  optionalText,
  requiredText,
  type Schema,
  subTypeFields,
  unreadFields,
} from "./common-fields";
import { Document } from "./document";

/** Only what statuses need. `changes` is left out, because its shape differs between generations. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare statuses: Set<string>;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...subTypeFields("base"),
      ...unreadFields("duration"),
      name: requiredText(),
      img: optionalText(),
      description: new HTMLField(),
      origin: optionalText(),
      disabled: boolean(),
      statuses: new SetField(requiredText()),
    };
  }

  get active(): boolean {
    return !this.disabled;
  }
}
