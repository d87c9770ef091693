import { newCard } from "../engine/cards";
import { ofKind } from "../engine/effects";
import { refuse } from "../engine/refusal";
import type { StoryCard } from "../model/card";
import type { CommandContext, CommandResult, Table } from "../model/table";
import { entriesOf } from "./entries";

export function storyCard(
  context: CommandContext,
  subject: StoryCard["subject"],
  fields: Partial<StoryCard>,
): CommandResult {
  const blank = { title: "", text: "", clue: null, stakes: [], heroes: [], ending: null, effects: [] };
  return { card: { ...newCard(context), type: "story", subject, ...blank, ...fields } };
}

/** Refuses to undo what later play rests on. */
export function requireUndoable(card: StoryCard, table: Table): void {
  const steps = entriesOf(table.story(), "staged", "sprung");
  if (steps.slice(0, -1).some(({ id }) => id === card.id)) refuse("undoLaterFirst");
  for (const { id, actor } of ofKind(card.effects, "milestone")) {
    const hero = table.character(actor);
    if (hero?.milestones.some((milestone) => milestone.id === id && milestone.use))
      refuse("milestoneSpent", { name: hero.name });
  }
}
