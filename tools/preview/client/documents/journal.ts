import { OWNERSHIP } from "../../shared/users";
import { HTMLField, ObjectField, SchemaField } from "../data/fields";
import { type Collection, users } from "./collections";
import {
  baseFields,
  boolean,
  directoryFields,
  number,
  objectArray,
  optionalText,
  requiredText,
  type Schema,
  subTypeFields,
  unreadFields,
} from "./common-fields";
import { Document } from "./document";
import type { User } from "./user";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare readonly pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...directoryFields(), pages: objectArray(), categories: objectArray() };
  }

  override get visible(): boolean {
    return this.testUserPermission(users.current, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare title: { show: boolean };
  declare text: { content?: string | null };
  declare sort: number;

  static override get TYPES(): string[] {
    return ["text"];
  }

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...subTypeFields("text"),
      ...unreadFields("image", "video"),
      name: requiredText(),
      title: new SchemaField({ show: boolean(true), level: number(1, { integer: true, min: 1, max: 6 }) }),
      text: new SchemaField({
        content: new HTMLField({ required: false }),
        markdown: optionalText(),
        format: number(1, { choices: [1, 2] }),
      }),
      src: optionalText(),
      category: optionalText(),
      sort: number(0, { integer: true }),
      ownership: new ObjectField({ initial: { default: OWNERSHIP.INHERIT } }),
    };
  }

  override getUserLevel(user: User = users.current): number {
    const level = this.ownership?.[user.id ?? ""] ?? this.ownership?.default ?? OWNERSHIP.INHERIT;
    return level === OWNERSHIP.INHERIT || this.pack ? super.getUserLevel(user) : level;
  }
}
