// Skill rolls against a DC, and passive Attention.
import type { CardPrivacy, CommandContext, CommandResult, HouseCard, Table } from "field-manual-1931";
import { type Being, beingOf, findBeing, isCharacter, refTo, requireBeings, requireOwn } from "../being";
import { type Check, contentOf, newCard, requireCard, type Watch, withContent } from "../cards";
import { hasCondition } from "../conditions";
import { joinSituations, planFor, rollD20, type Situation, type TheirEdge, theirSituation } from "../d20";
import { between, engine, refuse } from "../engine";
import { isDying } from "../pools";
import { requireSkill, skillRef } from "../skills";

export const HIGHEST_DC = 99;

interface Terms {
  skill: string;
  dc?: number | null;
  privacy?: CardPrivacy;
}

export interface CheckCommands {
  check: Terms & Situation & { actor: string };
  ask: Terms & TheirEdge & { actors: string[] };
  setDC: { card: string; dc: number | null };
  /** `map` is the scene that the GM has in view. */
  watch: { map?: string };
}

function dcOf(value: unknown): number | null {
  return value === null || value === undefined ? null : between(value, 0, HIGHEST_DC);
}

export function check(context: CommandContext, command: CheckCommands["check"]): CommandResult {
  const being = requireOwn(context, command.actor);
  const skill = requireSkill(context.table, command.skill);
  const dc = dcOf(command.dc);
  const card = newCard(context, "check", [being], command.privacy);
  const roll = rollD20(context, planFor(being, skill, command, context.table));
  return { card: withContent(card, "check", { skill: skillRef(skill), dc, rollers: [{ who: refTo(being), roll }] }) };
}

/** Players roll for their own characters, unless they are not to know of it. */
export function ask(context: CommandContext, command: CheckCommands["ask"]): CommandResult {
  const { table, sender } = context;
  engine.requireGM(sender);
  const beings = requireBeings(table, command.actors);
  const skill = requireSkill(table, command.skill);
  const dc = dcOf(command.dc);
  const situation = theirSituation(command);
  const card = newCard(context, "check", beings, command.privacy);
  const rollers = beings.map((being) => {
    const waits = isCharacter(being) && command.privacy !== "secret";
    return { who: refTo(being), roll: waits ? null : rollD20(context, planFor(being, skill, situation, table)) };
  });
  return { card: withContent(card, "check", { skill: skillRef(skill), dc, situation, rollers }) };
}

export function answerCheck(
  context: CommandContext,
  card: HouseCard,
  content: Check,
  being: Being,
  situation: Situation,
): HouseCard {
  const due =
    content.rollers.find(({ who, roll }) => who.uuid === being.uuid && !roll) ??
    refuse("nothingToRoll", { name: being.name });
  const skill = requireSkill(context.table, content.skill.key);
  const roll = rollD20(context, planFor(being, skill, joinSituations(content.situation, situation), context.table));
  return withContent(card, "check", {
    ...content,
    rollers: content.rollers.map((each) => (each === due ? { ...due, roll } : each)),
  });
}

export function setDC(context: CommandContext, command: CheckCommands["setDC"]): CommandResult {
  engine.requireGM(context.sender);
  const card = requireCard(context, command.card);
  const content = contentOf(card, "check") ?? engine.refuse("cardGone");
  return { card: withContent(card, "check", { ...content, dc: dcOf(command.dc) }) };
}

/** `placed` has the UUIDs of those on the map. The party is added if none of it is there. */
function present(placed: readonly string[], table: Table): Being[] {
  const onMap = [...new Set(placed)].flatMap((uuid) => findBeing(table, uuid) ?? []);
  const party = onMap.some(isCharacter) ? [] : table.party().flatMap((hero) => beingOf(hero) ?? []);
  return [...onMap, ...party].filter((being) => !isDying(being));
}

/** Whoever has a hidden token or the Hiding condition sneaks, and everyone on the other side watches. */
export function watch(context: CommandContext, command: CheckCommands["watch"]): CommandResult {
  const { table, sender } = context;
  engine.requireGM(sender);
  const { shown = [], concealed = [] } = table.map(command.map) ?? {};
  const everyone = present([...shown, ...concealed], table);
  const hiding = everyone.filter((being) => concealed.includes(being.uuid) || hasCondition(being, "hiding", table));
  const awake = everyone.filter((being) => !hasCondition(being, "unconscious", table));
  const watching = awake.filter((being) => hiding.some((hider) => isCharacter(hider) !== isCharacter(being)));
  if (hiding.length === 0) refuse("nobodyHiding");
  if (watching.length === 0) refuse("nobodyWatching");
  const attention = requireSkill(table, "attention");
  const sneak = requireSkill(table, "sneak");
  const content: Watch = {
    hiders: hiding.map((being) => ({ who: refTo(being), roll: rollD20(context, planFor(being, sneak, {}, table)) })),
    watchers: watching.map((being) => ({
      who: refTo(being),
      roll: rollD20(context, planFor(being, attention, {}, table)),
    })),
  };
  return { card: withContent(newCard(context, "watch", [], "secret"), "watch", content) };
}
