import type { Data } from "../../shared/objects";
import { OWNERSHIP } from "../../shared/users";
import { controlled, Token } from "../core/canvas";
import { MESSAGE_STYLES } from "../core/constants";
import { Roll } from "../core/dice";
import { element } from "../core/dom";
import { Hooks } from "../core/hooks";
import { MESSAGE_MODES, MODE_OPTION } from "../core/message-modes";
import { generation, session } from "../core/session";
import { settings } from "../core/settings";
import { refuse } from "../core/guards";
import { ArrayField, type CleanContext, DocumentIdField, HTMLField, SchemaField, StringField } from "../data/fields";
import type { Actor } from "./actor";
import { renderContent, renderHeader } from "./chat-message-html";
import { actors, scenes, users } from "./collections";
import { baseFields, boolean, number, optionalText, type Schema, subTypeFields } from "./common-fields";
import { Document } from "./document";
import type { TokenDocument } from "./token";
import type { User } from "./user";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerHints {
  actor?: Actor | null;
  token?: TokenDocument | Token | null;
  alias?: string;
}

/** A roll is stored as JSON text, and is rebuilt by its class in `CONFIG.Dice.rolls`. */
class RollField extends StringField {
  protected override cast(value: unknown, { path }: CleanContext): string {
    const json = typeof value === "string" ? value : JSON.stringify(value);
    return JSON.parse(json).evaluated ? json : refuse(`Invalid data: ${path} must be an evaluated roll.`);
  }

  override initialize(json: unknown): Roll {
    return Roll.fromJSON(String(json));
  }
}

function applyPrivacy(data: Data, mode?: unknown): Data {
  const chosen = String(mode === undefined || mode === "roll" ? settings.get("core", MODE_OPTION) : mode);
  const { privacy } = MESSAGE_MODES[chosen] ?? refuse(`"${chosen}" is not a ${MODE_OPTION} on V${generation}.`);
  const gms = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  const whisper = { public: [], gm: gms, blind: gms, self: [session.userId] }[privacy];
  return Object.assign(data, { whisper, blind: privacy === "blind" });
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  static override getterFields = ["author"];
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare content: string;
  declare flavor: string;
  declare style: number;
  declare timestamp: number;

  static override defineSchema(): Schema {
    const id = (): DocumentIdField => new DocumentIdField();
    return {
      ...baseFields(),
      ...subTypeFields("base"),
      style: number(MESSAGE_STYLES.OTHER, { choices: Object.values(MESSAGE_STYLES) }),
      author: new DocumentIdField({ nullable: false, initial: () => session.userId }),
      timestamp: number(() => Date.now()),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: boolean(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
      emote: boolean(),
    };
  }

  static getSpeaker({ actor, token, alias }: SpeakerHints = {}): Speaker {
    const given = token instanceof Token ? token.document : (token ?? actor?.token);
    const speakerToken = given ?? (actor ? undefined : [...controlled][0]?.document);
    const character = speakerToken ? speakerToken.actor : (actor ?? users.current.character);
    return {
      scene: (speakerToken?.parent ?? scenes.viewed)?.id ?? null,
      actor: character?.id ?? null,
      token: speakerToken?.id ?? null,
      alias: alias ?? (speakerToken ?? character ?? users.current).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return scenes.get(scene)?.tokens.get(token)?.actor ?? actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    if (["GM", "DM"].includes(name.toUpperCase())) return users.filter(({ isGM }) => isGM);
    return name.toLowerCase() === "players" ? users.players : users.filter((user) => user.name === name);
  }

  get author(): User | null {
    return users.get(String(this._source.author)) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made; only `isContentVisible` says who may read it. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(session.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = users.current): number {
    return user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    const wrongOption = generation >= 14 ? "rollMode" : "messageMode";
    if (options[wrongOption] !== undefined)
      refuse(`On V${generation} the option is ${MODE_OPTION}, not ${wrongOption}.`);
    if (options[MODE_OPTION] && this.isRoll) this.updateSource(applyPrivacy({}, options[MODE_OPTION]));
    return super._preCreate(data, options, user);
  }

  async renderHTML(): Promise<HTMLElement> {
    if (this.system && "renderHTML" in this.system) refuse("The preview does not let a model render a whole message.");
    const { whisper, blind } = this;
    const classes = ["chat-message message flexcol", whisper.length > 0 && "whisper", blind && "blind"];
    const html = element(
      "li",
      { class: classes.filter(Boolean).join(" "), "data-message-id": this.id },
      renderHeader(this),
      await renderContent(this),
    );
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject(), author: this.author });
    return html;
  }
}

// Only this generation's name for the method is defined. In Foundry the other is missing or deprecated.
const APPLY_MODE_METHOD = generation >= 14 ? "applyMode" : "applyRollMode";
Reflect.set(ChatMessage, APPLY_MODE_METHOD, applyPrivacy);
Reflect.set(ChatMessage.prototype, APPLY_MODE_METHOD, function (this: ChatMessage, mode: unknown) {
  this.updateSource(applyPrivacy({}, mode));
});
