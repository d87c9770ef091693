// A house rule's buttons: which to offer, and what pressing one does.
import { send } from "../../platform/referee";
import { whyRefused } from "../../platform/world/trial";
import type { Command } from "../../rules/model/command";
import type { Control, Draft } from "../apps/control-types";
import type { Button, Details, Press } from "./block";
import { viewOfRule } from "./registry";

export function commandOf(rule: string, { act, details }: Press): Command {
  return { ...details, type: "house", rule, act };
}

/** Whether the referee would take this from this user now. */
export function mayPress(rule: string, press: Press): boolean {
  return !whyRefused(commandOf(rule, press));
}

/** Only those that would be taken. */
export function offered(rule: string, ...buttons: Button[]): Button[] {
  return buttons.filter((button) => mayPress(rule, button));
}

/** Handles a click on any button or box that a block has drawn. */
export function pressBlockButton({ data }: Control, draft: Draft = {}): unknown {
  const { rule = "", act = "" } = data;
  const details: Details = JSON.parse(data.details ?? "{}");
  const control = viewOfRule(rule).controls?.[act];
  // The details are those that the same view gave its button.
  return control ? control(details as never, draft) : send(commandOf(rule, { act, details }));
}
