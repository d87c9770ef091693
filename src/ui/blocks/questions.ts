// A form whose answers become one rule's command.
import { localize } from "../../platform/foundry/localize";
import { warn } from "../../platform/foundry/notifications";
import { send } from "../../platform/referee";
import type { CharacterRef } from "../../rules/model/character";
import type { SelectOption } from "../apps/control-types";
import { openForm, textIn } from "../apps/form-window";
import { commandOf } from "./presses";

export interface Question {
  /** The command's detail that it fills in. */
  name: string;
  label: string;
  options?: SelectOption[];
  long?: boolean;
  number?: { lowest: number; highest: number };
}

interface Questions {
  title: string;
  note: string;
  questions: Question[];
  submitLabel: string;
}

export function optionsFor(characters: readonly CharacterRef[], chosen = ""): SelectOption[] {
  return characters.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === chosen }));
}

export async function askThenSend(rule: string, act: string, { note, questions, ...form }: Questions): Promise<void> {
  if (questions.some(({ options }) => options?.length === 0)) return warn(localize("House.nobodyToChoose"));
  const submit = (values: FormData): Promise<unknown> => {
    const answers = questions.map(({ name, number }) => [
      name,
      number ? Number(textIn(values, name)) : textIn(values, name),
    ]);
    return send(commandOf(rule, { act, details: Object.fromEntries(answers) }));
  };
  await openForm({ ...form, fields: { template: "house-rules/questions", view: { note, questions } }, submit });
}
