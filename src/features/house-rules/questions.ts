// A form whose answers become one rule's command.
import { send } from "../../platform/referee";
import { say, warn } from "../../platform/words";
import type { Who } from "../../rules/character";
import { openForm, textIn } from "../../ui/form-window";
import type { Option } from "../../ui/labels";
import { commandOf } from "./face";

export interface Question {
  /** The command's detail that it fills in. */
  name: string;
  label: string;
  options?: Option[];
  long?: boolean;
  number?: { lowest: number; highest: number };
}

interface Questions {
  title: string;
  note: string;
  questions: Question[];
  submitLabel: string;
}

export function optionsFor(characters: readonly Who[], chosen = ""): Option[] {
  return characters.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === chosen }));
}

export async function askThenSend(rule: string, act: string, { note, questions, ...form }: Questions): Promise<void> {
  if (questions.some(({ options }) => options?.length === 0)) return warn(say("House.nobodyToChoose"));
  const submit = (values: FormData): Promise<unknown> => {
    const answers = questions.map(({ name, number }) => [
      name,
      number ? Number(textIn(values, name)) : textIn(values, name),
    ]);
    return send(commandOf(rule, { act, details: Object.fromEntries(answers) }));
  };
  await openForm({ ...form, fields: { template: "house-rules/questions", view: { note, questions } }, submit });
}
