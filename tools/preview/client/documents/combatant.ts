import { OWNERSHIP } from "../../shared/users";
import { CONFIG } from "../core/config";
import { DEFAULT_ACTOR_IMAGE } from "../core/constants";
import { DocumentIdField } from "../data/fields";
import type { Actor } from "./actor";
import { actors, scenes, users } from "./collections";
import type { Combat } from "./combat";
import { baseFields, boolean, number, optionalText, type Schema, subTypeFields, text } from "./common-fields";
import { Document } from "./document";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...subTypeFields("base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: optionalText(),
      initiative: number(null),
      hidden: boolean(),
      defeated: boolean(),
    };
  }

  override prepareDerivedData(): void {
    const { token, actor } = this;
    this.name ||= token?.name || actor?.name || "Unknown Participant";
    this.img ||= token?.texture.src || actor?.img || DEFAULT_ACTOR_IMAGE;
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }
}
