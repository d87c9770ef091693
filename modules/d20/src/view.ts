// Everything that the game shows in the system's interface.
import type { HouseRuleView } from "field-manual-1931";
import { openAffect, openMana, openPack } from "./forms/adjust";
import { openCheck } from "./forms/check";
import { openAsk, openDowntime, openRest, openSkillList } from "./forms/gm";
import { openUse } from "./forms/use";
import { MODULE_ID } from "./rules/engine";
import { command, toolkit } from "./system";
import { card, hiddenCard } from "./views/cards";
import { dock, drawer, row } from "./views/dock";

/** An empty box takes the DC off the card. What is not a number is sent as typed, for the refusal to quote. */
function typedDC({ card: id }: { card: string }, draft: Record<string, string>): Promise<boolean> {
  const typed = (draft.dc ?? "").replace(/^\s*dc/i, "").trim();
  const dc = /^\d+$/.test(typed) ? Number(typed) : typed || null;
  return toolkit().send({ ...command("setDC", { card: id, dc: null }), dc });
}

function guidePage(id: string): string {
  return `Compendium.${MODULE_ID}.guide.JournalEntry.d20Guide00000000.JournalEntryPage.${id}`;
}

export const view: HouseRuleView = {
  card,
  hiddenCard,
  dock,
  drawer,
  row,
  controls: { openCheck, openUse, openAffect, openMana, openPack, typedDC },
  tools: [
    { id: "d20Ask", icon: "ask", use: openAsk },
    {
      id: "d20Watch",
      icon: "hidden",
      use: () => toolkit().send(command("watch", { map: game.scenes.current?.id ?? undefined })),
    },
    { id: "d20Affect", icon: "wound", use: () => openAffect() },
    { id: "d20Rest", icon: "casting", use: openRest },
    { id: "d20Downtime", icon: "clock", use: openDowntime },
    { id: "d20Skills", icon: "edit", use: openSkillList },
  ],
  rulesPages: { Rolling: guidePage("d20PageStart0000"), Turns: guidePage("d20PageTurns0000") },
  rewords: ["Party.emptyForGM", "Turns.noInitiative"],
};
