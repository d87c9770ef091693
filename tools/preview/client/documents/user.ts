import { getProperty } from "../../shared/objects";
import { OWNERSHIP, ROLES } from "../../shared/users";
import { targets, type Token } from "../core/canvas";
import { generation, session } from "../core/session";
import { refuse } from "../core/guards";
import { Operator } from "../core/utils";
import { DocumentIdField, ObjectField } from "../data/fields";
import type { Actor } from "./actor";
import { actors, users } from "./collections";
import { baseFields, number, optionalText, requiredText, type Schema, text } from "./common-fields";
import { Document } from "./document";

/** The lowest role that holds each permission in a new world. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  ITEM_CREATE: ROLES.ASSISTANT,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
};

export class User extends Document {
  static override documentName = "User";
  static override getterFields = ["character", "color"];
  declare role: number;
  declare hotbar: Record<string, string>;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: requiredText(),
      role: number(ROLES.PLAYER),
      color: text(),
      avatar: optionalText(),
      character: new DocumentIdField(),
      hotbar: new ObjectField(),
    };
  }

  get character(): Actor | null {
    return actors.get(String(this._source.character)) ?? null;
  }

  /** An object, as in Foundry, so that code which treats it as a string fails here too. */
  get color(): { css: string; toString(): string } {
    const css = String(this._source.color);
    return { css, toString: () => css };
  }

  get active(): boolean {
    return session.activeUserIds.has(this.id ?? "");
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isActiveGM(): boolean {
    return users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  get targets(): Set<Token> {
    return this.isSelf ? targets : refuse("The preview does not share one user's targets with another.");
  }

  override getUserLevel(user: User = users.current): number {
    return user === this ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  can(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? refuse(`The permission ${permission} is not in the preview.`));
  }

  hasRole(role: string | number): boolean {
    return this.role >= Number(typeof role === "number" ? role : getProperty(ROLES, role));
  }

  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<Document | undefined> {
    if (macro) return this.update({ hotbar: { [slot]: macro.id } });
    return this.update({ hotbar: generation >= 14 ? { [slot]: new Operator("-=") } : { [`-=${slot}`]: null } });
  }
}
