// Picking characters and zones: a form with one choice and a list of ticks, and who may be named in it.
import { actorAt } from "../../platform/foundry/documents";
import { isSecret, possibleTargets } from "../../platform/world/targets";
import { tokenOf } from "../../platform/world/zones";
import type { Character, CharacterRef } from "../../rules/model/character";
import type { SelectOption } from "../apps/control-types";
import { openForm, textIn } from "../apps/form-window";

export interface PickerItem {
  value: string;
  label: string;
  ticked: boolean;
  img?: string;
  small?: string;
}

export interface Picker {
  title: string;
  width?: number;
  note: string;
  choice?: { label: string; options: SelectOption[] };
  heading: string;
  ticks: PickerItem[];
  submitLabel: string;
  /** The form stays open unless this gives something back. */
  submit(choice: string, ticked: string[]): Promise<unknown>;
}

export function openPicker({ title, width, submitLabel, submit, ...view }: Picker): Promise<void> {
  const fields = { template: "house-rules/pick", view };
  return openForm({
    title,
    width,
    submitLabel,
    fields,
    submit: (values) => submit(textIn(values, "choice"), values.getAll("tick").map(String)),
  });
}

export function pickerItemFor({ uuid, name, img }: CharacterRef, ticked: boolean): PickerItem {
  return { value: uuid, label: name, img, ticked };
}

/** The GM has hidden their token. The party is never hidden from itself. */
export function isInHiding({ uuid, kind }: CharacterRef): boolean {
  return kind !== "hero" && ((actorAt(uuid)?.token ?? tokenOf(uuid, game.scenes.current))?.hidden ?? false);
}

/** Those whom the whole table may hear of, whoever is asking. */
export function charactersInTheOpen(): Character[] {
  return possibleTargets().filter((character) => {
    const actor = actorAt(character.uuid);
    return actor && !isInHiding(character) && (tokenOf(character.uuid, game.scenes.current) || !isSecret(actor));
  });
}
