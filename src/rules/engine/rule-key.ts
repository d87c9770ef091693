import type { Command, Press } from "../model/command";
import type { RuleSettings, TableOptions } from "../model/options";
import type { CommandContext, CommandResult } from "../model/table";
import { activeRules } from "./registry";

/** The details of a command that needs none. */
export type NoDetails = Record<never, never>;

/** Names a rule. A `RuleKey` is one, and so is a rule's definition. */
export interface RuleRef {
  readonly id: string;
}

/** The handlers of a rule whose commands have these details. */
export type HandlersFor<Details> = {
  [Act in keyof Details]: (context: CommandContext, details: Details[Act]) => CommandResult;
};

/** A rule's id, and the type of each of its commands' details. Rules refer to each other through their keys. */
export class RuleKey<Details extends Record<keyof Details, NoDetails> = Record<never, never>> {
  constructor(readonly id: string) {}

  /** Undefined while the rule is off. */
  settingsIn(options: TableOptions): RuleSettings | undefined {
    return activeRules(options).find(({ id }) => id === this.id)?.settings;
  }

  isOn(options: TableOptions): boolean {
    return this.settingsIn(options) !== undefined;
  }

  command<Act extends keyof Details & string>(act: Act, details: Details[Act]): Command<"house"> {
    return { ...details, type: "house", rule: this.id, act };
  }

  /** The same command, in the form that a button takes. */
  press<Act extends keyof Details & string>(act: Act, details: Details[Act]): Required<Press> {
    return { act, details: Object.fromEntries(Object.entries(details)) };
  }

  /** The command's details, if it is this act of this rule. */
  detailsOf<Act extends keyof Details & string>(command: Command, act: Act): Details[Act] | undefined {
    const matches = command.type === "house" && command.rule === this.id && command.act === act;
    // A command with this rule and act is built by `command` or `press`, which check the type of its details.
    return matches ? (command as unknown as Details[Act]) : undefined;
  }
}
