// What Token Action HUD offers: the buttons of the sheet and the dock, as plain data.
import { localize } from "../../platform/foundry/localize";
import { characterOf } from "../../platform/world/table";
import { castingKnackOf } from "../../rules/commands/knacks";
import type { Character } from "../../rules/model/character";
import { toolViews } from "../../ui/apps/gm-tools";
import type { BlockView } from "../../ui/blocks/block";
import { blocksFor, type ButtonView } from "../../ui/blocks/drawing";
import { type CharacterView, characterView, skillsToRoll } from "../dock/drawer-views";
import { knackViews, type KnackView } from "../sheets/views";

/** `click` names one of the dock's handlers, which is given `data`. */
export interface HudAction {
  /** The HUD saves a user's arrangement by it, so it holds nothing that changes from round to round. */
  id: string;
  name: string;
  /** Shown after the name. */
  note?: string;
  /** HTML. */
  tooltip?: string;
  click: string;
  data: DOMStringMap;
}

export type HudGroup = "skills" | "knacks" | "showKnacks" | "deeds" | "features" | "houseRules" | "character" | "tools";

function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.flatMap((text) => (text ? `<p>${Handlebars.escapeExpression(text)}</p>` : [])).join("");
}

function action(click: string, name: string, data: DOMStringMap, subject = ""): HudAction {
  return { id: subject ? `${click}-${subject}` : click, name, click, data };
}

function skillActions(character: Character): HudAction[] {
  const skills = skillsToRoll(character) ?? [];
  return skills.map(({ key, name, rating, label, hint }) => ({
    ...action("rollSkill", name, { actor: character.uuid, skill: key }, key),
    note: rating,
    tooltip: paragraphs(label, hint),
  }));
}

function knackAction(click: string, actor: string, knack: KnackView): HudAction {
  const id = knack.id ?? "";
  return {
    ...action(click, knack.name, { actor, knack: id }, id),
    tooltip: paragraphs(knack.label, knack.applies, knack.terms) + knack.description,
  };
}

function ritualActions(character: Character): HudAction[] {
  const knack = character.kind === "hero" && castingKnackOf(character);
  if (!knack) return [];
  return [action("useKnack", localize("Knack.ritual"), { actor: character.uuid, knack: knack.id }, "ritual")];
}

function deeds(character: Character, view: CharacterView): HudAction[] {
  const { uuid: actor, pressure, passive, bystander } = character;
  const { turn } = view;
  const move = turn?.move ?? view.move;
  const ofTurn = { actor, round: String(turn?.round) };
  const mayAttack = pressure === null && !passive && !bystander;
  return [
    mayAttack && action("attack", localize("Action.attack.name"), { actor }),
    (view.pressure || turn?.pressure) && action("pressure", localize("Horror.roll"), { actor }),
    (view.guard || turn?.guard) && {
      ...action("guard", localize("Status.fullDefense"), { actor }),
      tooltip: paragraphs(localize("Guard.rule")),
    },
    move && action("move", move.label, { token: move.token }),
    turn?.endTurn && action("endTurn", localize("Turns.endTurn"), ofTurn),
    turn?.unmark && action("unmark", localize("Turns.unmark"), ofTurn),
  ].filter((deed) => !!deed);
}

/** Away from its block a label may not say enough, so the one for screen readers is used where there is one. */
function houseAction({ rule, act, details, label, spoken, small }: ButtonView, block?: BlockView): HudAction {
  const name = spoken ?? label;
  return {
    ...action("house", name, { rule, act, details }, `${rule}-${act}-${name}`),
    tooltip: paragraphs(block?.heading, block?.text, small),
  };
}

function houseActions(character: Character, { turn, buttons, blocks }: CharacterView): HudAction[] {
  const isEnabled = ({ disabled }: ButtonView): boolean => !disabled;
  const underSkills = blocksFor("skills", { character, editing: false, playable: true });
  return [
    ...[...(turn?.houseButtons ?? []), ...buttons].filter(isEnabled).map((button) => houseAction(button)),
    ...[...(turn?.house ?? []), ...blocks, ...underSkills].flatMap((block) =>
      (block.buttons ?? []).filter(isEnabled).map((button) => houseAction(button, block)),
    ),
  ];
}

function characterActions({ uuid: actor, name }: Character, { chips }: CharacterView): HudAction[] {
  const open = action("open", localize("Dock.openSheet"), { actor });
  if (!chips) return [open];
  return [
    open,
    action("give", localize("Chips.give", { name }), { actor, amount: "1" }, "one"),
    action("give", localize("Chips.take", { name }), { actor, amount: "-1" }, "back"),
  ];
}

/** With several tokens selected there is no actor, and only the tools are offered. */
export async function hudActions(actor: Actor | null | undefined): Promise<Partial<Record<HudGroup, HudAction[]>>> {
  const tools = toolViews().map(({ id, label }) => action("tool", label, { tool: id }, id));
  const character = actor?.isOwner ? characterOf(actor) : undefined;
  // An add-on game's actions are in the dock.
  if (!actor || !character || character.addOn) return { tools };
  const { uuid } = character;
  const view = characterView(character);
  const knacks = await knackViews(actor);
  return {
    skills: skillActions(character),
    knacks: [...knacks.map((knack) => knackAction("useKnack", uuid, knack)), ...ritualActions(character)],
    showKnacks: knacks.map((knack) => knackAction("showKnack", uuid, knack)),
    deeds: deeds(character, view),
    features: view.features.map((feature) => action("feature", feature, { actor: uuid, feature }, feature)),
    houseRules: houseActions(character, view),
    character: characterActions(character, view),
    tools,
  };
}
