import type { CommandContext, CommandResult } from "field-manual-1931";
import { casterClassesOf, preparedBy, spellsOf } from "../abilities";
import { type Being, changes, requireOwn } from "../being";
import { engine, refuse, sum } from "../engine";
import { type Spell, SPHERES } from "../sheet";

export interface PrepareCommands {
  prepare: { actor: string; item: string; on: boolean };
}

/** Several classes add up. */
export function mostPrepared(being: Being): number {
  return sum(casterClassesOf(being).map(({ prepares }) => prepares));
}

function requirePreparable(being: Being, spell: Spell): void {
  const values = { name: being.name, item: spell.name };
  const classes = casterClassesOf(being);
  if (classes.length === 0) refuse("noCaster", values);
  const sharesSphere = SPHERES.some(
    (sphere) => spell.spheres[sphere] && classes.some(({ spheres }) => spheres[sphere]),
  );
  if (!sharesSphere) refuse("otherSphere", values);
  if (preparedBy(being).length >= mostPrepared(being))
    refuse("preparedEnough", { ...values, most: mostPrepared(being) });
}

export function prepare(context: CommandContext, command: PrepareCommands["prepare"]): CommandResult {
  const being = requireOwn(context, command.actor);
  const spell = spellsOf(being).find(({ id }) => id === command.item) ?? refuse("itemGone", { name: being.name });
  const on = Boolean(command.on);
  if (context.table.fightOf(being.uuid)) refuse("prepareInFight");
  if (being.state.prepared.includes(spell.id) === on) engine.refuse("alreadyDone");
  if (on) requirePreparable(being, spell);
  return { effects: changes(being, context.id, [{ type: "prepare", item: spell.id, on }]) };
}
