// Picking characters and zones: a form with one choice and a list of ticks, and who may be named in it.
import { actorAt } from "../../platform/documents";
import { isSecret, possibleTargets } from "../../platform/targets";
import { tokenOf } from "../../platform/zones";
import type { Character, Who } from "../../rules/character";
import { openForm, textIn } from "../../ui/form-window";
import type { Option } from "../../ui/labels";

export interface Tick {
  value: string;
  label: string;
  ticked: boolean;
  img?: string;
  small?: string;
}

export interface Picking {
  title: string;
  width?: number;
  note: string;
  choice?: { label: string; options: Option[] };
  heading: string;
  ticks: Tick[];
  submitLabel: string;
  /** The form stays open unless this gives something back. */
  submit(choice: string, ticked: string[]): Promise<unknown>;
}

export function openPicking({ title, width, submitLabel, submit, ...view }: Picking): Promise<void> {
  const fields = { template: "house-rules/pick", view };
  return openForm({
    title,
    width,
    submitLabel,
    fields,
    submit: (values) => submit(textIn(values, "choice"), values.getAll("tick").map(String)),
  });
}

export function tickFor({ uuid, name, img }: Who, ticked: boolean): Tick {
  return { value: uuid, label: name, img, ticked };
}

/** The GM has hidden their token. The party is never hidden from itself. */
export function isInHiding({ uuid, kind }: Who): boolean {
  return kind !== "hero" && ((actorAt(uuid)?.token ?? tokenOf(uuid, game.scenes.current))?.hidden ?? false);
}

/** Those whom the whole table may hear of, whoever is asking. */
export function charactersInTheOpen(): Character[] {
  return possibleTargets().filter((character) => {
    const actor = actorAt(character.uuid);
    return actor && !isInHiding(character) && (tokenOf(character.uuid, game.scenes.current) || !isSecret(actor));
  });
}
