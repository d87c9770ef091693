import type { Data } from "../../shared/objects";
import { settingChanged } from "../core/settings";
import { DocumentIdField } from "../data/fields";
import { baseFields, requiredText, type Schema } from "./common-fields";
import { Document } from "./document";

/** The stored value of a world or user setting. */
export class Setting extends Document {
  static override documentName = "Setting";
  static override getterFields = ["value"];
  declare key: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    return { ...baseFields(), key: requiredText(), value: requiredText(), user: new DocumentIdField() };
  }

  get value(): unknown {
    return JSON.parse(String(this._source.value));
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    settingChanged(this.key, this.user);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    settingChanged(this.key, this.user);
  }
}
