// Picking characters and zones: a form with one select and a list of checkboxes.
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
  checkboxes: PickerItem[];
  submitLabel: string;
  /** The form stays open unless this resolves to a truthy value. */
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

/** Whether the GM has hidden their token. Heroes always count as visible. */
export function isHidden({ uuid, kind }: CharacterRef): boolean {
  if (kind === "hero") return false;
  const token = actorAt(uuid)?.token ?? tokenOf(uuid, game.scenes.current);
  return token?.hidden ?? false;
}

/** The characters that a public card may name. The GM gets the same list, so as not to reveal anyone by accident. */
export function publicCharacters(): Character[] {
  return possibleTargets().filter((character) => {
    const actor = actorAt(character.uuid);
    if (!actor || isHidden(character)) return false;
    return Boolean(tokenOf(character.uuid, game.scenes.current)) || !isSecret(actor);
  });
}
