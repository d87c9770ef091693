// Gathers what the house rules have to show in each place, ready for the `fm-blocks` partial.
import { localize } from "../../platform/foundry/localize";
import { canRead } from "../../platform/foundry/privacy";
import { traitOf } from "../../rules/characters/traits";
import { activeRules, missingRules, ruleOf } from "../../rules/engine/registry";
import type { HouseCard } from "../../rules/model/card";
import type { Character, Knack } from "../../rules/model/character";
import type { Press } from "../../rules/model/command";
import type { ActiveRule } from "../../rules/model/options";
import type { Trait } from "../../rules/model/rule-state";
import type { SelectOption } from "../apps/control-types";
import type { ShownCard } from "../cards/registry";
import { optionsInUse } from "../format/labels";
import { traitOptions } from "../format/trait-options";
import type { Block, BlockView, Button, PressView } from "./block";
import { viewOfRule } from "./registry";
import type { ButtonPlaces, ButtonViews, HouseCardView, Places, PlaceViews } from "./view";

export type ButtonView = PressView<Button>;

function withAttributes<Pressable extends Partial<Press>>(rule: string, press: Pressable): PressView<Pressable> {
  return { ...press, rule, details: JSON.stringify(press.details ?? {}) };
}

export function blockViews(rule: string, blocks: Block[]): BlockView[] {
  return blocks.map((block) => ({
    ...block,
    fields: block.fields?.map((field) => ({
      ...field,
      lines: field.value?.split("\n"),
      isCheckbox: field.ticked !== undefined,
    })),
    buttons: block.buttons?.map((button) => withAttributes(rule, button)),
    boxes: block.boxes?.map((box) => withAttributes(rule, box)),
  }));
}

/** The usual value can follow the skills, so a sheet that is saved must not fix it. */
function optionsWithUsual(trait: Trait, character: Character): SelectOption[] {
  const isSet = typeof character.house[trait.key] === "number";
  const usual = { value: "", label: localize("House.usual", { value: trait.usual }), selected: !isSet };
  return [
    usual,
    ...traitOptions(trait, traitOf(character, trait)).map((option) => ({
      ...option,
      selected: option.selected && isSet,
    })),
  ];
}

function traitBlocks(active: ActiveRule, { character, editing }: Places["skills"]): Block[] {
  const traits = (ruleOf(active)?.traits?.(character.kind, character) ?? []).filter(
    ({ editOnly }) => editing || !editOnly,
  );
  const rated = traits.map((trait) => ({
    ...trait,
    label: localize(`Trait.${trait.key}`),
    value: traitOf(character, trait),
  }));
  if (rated.length === 0) return [];
  if (!editing) return [{ facts: rated.map(({ label, value }) => ({ label, text: String(value) })) }];
  const fields = rated.map((trait) => ({
    key: trait.key,
    label: trait.label,
    wide: trait.editOnly,
    options: trait.editOnly ? optionsWithUsual(trait, character) : traitOptions(trait, trait.value),
  }));
  return [{ fields }];
}

function missingRuleBlocks(id: string): Block[] {
  const isMissing = missingRules([{ id }]).length > 0;
  return isMissing ? [{ note: localize("House.Missing.onCard", { rule: id }) }] : [];
}

/** On a card, the rules are those that it was made under. */
export function blocksFor<Place extends keyof Places>(place: Place, subject: Places[Place]): BlockView[] {
  return activeRules(optionsInUse()).flatMap((active) => {
    const view: PlaceViews = viewOfRule(active.id);
    const traits = place === "skills" && "editing" in subject ? traitBlocks(active, subject) : [];
    const missing = place === "roll" ? missingRuleBlocks(active.id) : [];
    return blockViews(active.id, [...traits, ...missing, ...(view[place]?.(subject) ?? [])]);
  });
}

export function buttonsFor<Place extends keyof ButtonPlaces>(place: Place, subject: ButtonPlaces[Place]): ButtonView[] {
  return activeRules(optionsInUse()).flatMap(({ id }) => {
    const view: ButtonViews = viewOfRule(id);
    return (view[place]?.(subject) ?? []).map((button) => withAttributes(id, button));
  });
}

export function houseCardView(shown: ShownCard<HouseCard>): Omit<HouseCardView, "blocks"> & { blocks: BlockView[] } {
  const { rule, options } = shown.card;
  const isReadable = !shown.card.addOn || canRead(shown.message, game.user);
  const draw = viewOfRule(rule)[isReadable ? "card" : "hiddenCard"];
  const view = draw?.(shown) ?? { title: game.i18n.localize("TYPES.ChatMessage.house"), blocks: [] };
  const missing = options.house.flatMap(({ id }) => missingRuleBlocks(id));
  return { icon: "book", ...view, blocks: blockViews(rule, [...view.blocks, ...missing]) };
}

/** The card's title, quotations and results. Its other blocks can differ between viewers. */
export function houseCardText(card: HouseCard, isHidden: boolean): string[] {
  // A card that is being made has no message yet. Its own is used when there is one.
  const message = game.messages.get(card.id) ?? new ChatMessage.implementation({ content: "" });
  const draw = viewOfRule(card.rule)[isHidden && card.addOn ? "hiddenCard" : "card"];
  if (isHidden && card.addOn?.privacy === "secret") return [];
  const { kicker = "", title = "", blocks = [] } = draw?.({ card, message, draft: {} }) ?? {};
  return [kicker, title, ...blocks.flatMap(({ quote, result }) => [quote?.text ?? "", result?.headline ?? ""])];
}

/** What the house rules have to say of a Knack's terms. Empty if none has anything. */
export function knackTerms(knack: Pick<Knack, "shape" | "skill" | "house">): string {
  return activeRules(optionsInUse())
    .flatMap(({ id }) => viewOfRule(id).knackTerms?.(knack) || [])
    .join(" ");
}
