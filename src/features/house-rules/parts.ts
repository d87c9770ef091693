// Gathers what the rules have to show in each place, and passes presses back to them.
import { send } from "../../platform/referee";
import { table } from "../../platform/table";
import { say } from "../../platform/words";
import type { HouseCard } from "../../rules/cards/house";
import { type HouseChoice, ruleOf } from "../../rules/house/points";
import { traitOf } from "../../rules/house/slots";
import { adoptStyles } from "../../ui/applications";
import type { Viewing } from "../../ui/cards/registry";
import { type Control, type Draft, oneAtATime } from "../../ui/controls";
import { house, type HouseInterface, type Places } from "../../ui/house-parts";
import { optionsInUse } from "../../ui/labels";
import { addToStrip } from "../../ui/strip";
import { template } from "../../ui/templates";
import { traitOptions } from "../../ui/trait-options";
import { type Block, commandOf, type Details, type FaceParts, type Press } from "./face";
import { faceOfRule } from "./loading";

import styles from "../../../styles/lazy/house-parts.scss?inline";

export function drawn(rule: string, blocks: Block[]): object[] {
  const wired = <Pressed extends Partial<Press>>(press: Pressed): object => ({
    ...press,
    rule,
    details: JSON.stringify(press.details ?? {}),
  });
  const lined = (field: { value?: string }): object => ({ ...field, lines: field.value?.split("\n") });
  return blocks.map((block) => ({
    ...block,
    fields: block.fields?.map(lined),
    buttons: block.buttons?.map(wired),
    boxes: block.boxes?.map(wired),
  }));
}

function traitBlocks(choice: HouseChoice, { character, editing }: Places["skills"]): Block[] {
  const traits = ruleOf(choice)?.traits?.(character.kind) ?? [];
  const rated = traits.map((trait) => ({
    ...trait,
    label: say(`Trait.${trait.key}`),
    value: traitOf(character, trait),
  }));
  if (rated.length === 0) return [];
  if (!editing) return [{ facts: rated.map(({ label, value }) => ({ label, text: String(value) })) }];
  return [
    {
      fields: rated.map((trait) => ({ key: trait.key, label: trait.label, options: traitOptions(trait, trait.value) })),
    },
  ];
}

function parts<Place extends keyof Places>(place: Place, subject: Places[Place]): object[] {
  const { house: choices = [] } = optionsInUse();
  return choices.flatMap((choice) => {
    const face: FaceParts | undefined = faceOfRule(choice.id);
    const traits = place === "skills" && "editing" in subject ? traitBlocks(choice, subject) : [];
    return drawn(choice.id, [...traits, ...(face?.[place]?.(subject) ?? [])]);
  });
}

function cardView(viewing: Viewing<HouseCard>): object {
  const { rule } = viewing.card;
  const view = faceOfRule(rule)?.card?.(viewing) ?? {
    title: game.i18n.localize("TYPES.ChatMessage.house"),
    blocks: [],
  };
  return { icon: "book", ...view, blocks: drawn(rule, view.blocks) };
}

function press({ data: { rule = "", act = "", details: json = "{}" } }: Control, draft: Draft = {}): unknown {
  const details: Details = JSON.parse(json);
  const control = faceOfRule(rule)?.controls?.[act];
  return control ? control(details, draft) : send(commandOf(rule, { act, details }));
}

function stripView(): object | null {
  const plaques = table.options.house
    .map(({ id }) => drawn(id, faceOfRule(id)?.strip?.() ?? []))
    .filter((blocks) => blocks.length > 0);
  return plaques.length > 0 ? { plaques: plaques.map((blocks) => ({ blocks })) } : null;
}

export async function showHouseRules(): Promise<void> {
  await foundry.applications.handlebars.loadTemplates({ "fm-house-blocks": template("house-rules/blocks") });
  Object.assign(house, { parts, cardView, press } satisfies HouseInterface);
  adoptStyles(document.head, styles);
  addToStrip("house-rules/strip", stripView, oneAtATime({ house: (control) => press(control) }));
}
