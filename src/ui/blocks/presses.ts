// A house rule's buttons: which to offer, and what pressing one does.
import { whyRefused } from "../../platform/world/why-refused";
import type { RuleRef } from "../../rules/engine/rule-key";
import type { Command, Press } from "../../rules/model/command";
import type { Control, Draft } from "../apps/control-types";
import { sendWithDice } from "../apps/real-dice";
import type { Button } from "./block";
import { viewOfRule } from "./registry";

export function commandOf(rule: RuleRef, { act, details }: Press): Command {
  return { ...details, type: "house", rule: rule.id, act };
}

/** Whether the referee would accept this command from this user now. */
export function mayPress(rule: RuleRef, press: Press): boolean {
  const refusal = whyRefused(commandOf(rule, press));
  // Otherwise a misspelt name would only hide the button.
  if (refusal?.reason === "unknownCommand") throw new TypeError(`The rule has no command "${press.act}".`);
  return !refusal;
}

/** The buttons whose commands would be accepted. */
export function offered(rule: RuleRef, ...buttons: Button[]): Button[] {
  return buttons.filter((button) => mayPress(rule, button));
}

/** Handles a click on any button or box that a block has drawn. */
export function pressBlockButton({ data }: Control, draft: Draft = {}): unknown {
  const { rule = "", act = "" } = data;
  const details: Press["details"] = JSON.parse(data.details ?? "{}");
  const control = viewOfRule(rule).controls?.[act];
  // The cast is safe because the same view put these details on its button.
  return control ? control(details as never, draft) : sendWithDice(() => commandOf({ id: rule }, { act, details }));
}
