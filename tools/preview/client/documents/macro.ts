import type { Data } from "../../shared/objects";
import { controlled } from "../core/canvas";
import { session } from "../core/session";
import { refuse } from "../core/guards";
import { DocumentIdField, StringField } from "../data/fields";
import { ChatMessage } from "./chat-message";
import { users } from "./collections";
import { directoryFields, optionalText, type Schema, text } from "./common-fields";
import { Document } from "./document";
import type { User } from "./user";

export class Macro extends Document {
  static override documentName = "Macro";
  static override getterFields = ["author"];
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new DocumentIdField({ initial: () => session.userId }),
      img: optionalText("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get author(): User | null {
    return users.get(String(this._source.author)) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) refuse(`User ${users.current.name} lacks permission to run the macro ${this.name}.`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const [token = null] = controlled;
    const { character } = users.current;
    const names = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    const script = new Function(...Object.keys(names), `return (async () => {${this.command}\n})();`);
    return script.apply(this, Object.values(names));
  }
}
