import type { Command, Press } from "../model/command";
import type { RuleSettings, TableOptions } from "../model/options";
import type { CommandContext, CommandResult } from "../model/table";
import { activeRules } from "./registry";

/** The handlers of a rule whose commands have these details. */
export type HandlersFor<Details> = {
  [Act in keyof Details]: (context: CommandContext, details: Details[Act]) => CommandResult;
};

/** A rule's id, with the details of each of its commands as types. Code refers to a rule through this, never by its id. */
export class RuleKey<Details extends Record<keyof Details, object> = Record<never, never>> {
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
    // `command` above is what builds a command with this rule and act.
    return matches ? (command as Details[Act]) : undefined;
  }
}
