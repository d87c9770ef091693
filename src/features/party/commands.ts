// The GM's commands for the whole party, shared by buttons and macros.
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { currentSession } from "../../platform/world/session";
import { table, tableUser } from "../../platform/world/table";
import { losingChips } from "../../rules/commands/party";
import { decide } from "../../rules/engine/decide";
import type { Command } from "../../rules/model/command";
import { tallyOf } from "../../rules/sessions/session";
import { openSheet } from "../../ui/apps/applications";
import type { Handlers } from "../../ui/apps/control-types";
import { oneAtATime } from "../../ui/apps/controls";
import { type AskOption, confirm } from "../../ui/apps/dialogs";
import { useTool } from "../../ui/apps/gm-tools";
import { renderTemplate } from "../../ui/apps/templates";
import { summaryView } from "./summary-view";

export async function startSession({ ask = false }: AskOption = {}): Promise<ChatMessage | null> {
  const losers = ask && game.user.isGM ? losingChips(table.party()) : [];
  const title = localize("Party.startSession");
  const lines = losers.map(({ name, chips }) => localize("Party.Ask.wouldLose", { name, chips }));
  if (losers.length > 0 && !(await confirm({ title, lines: [localize("Party.Ask.session"), ...lines], yes: title })))
    return null;
  return (await send({ type: "startSession" }))?.message ?? null;
}

/** What the command would do, worked out by the rules and written nowhere. */
async function preview(command: Command): Promise<string> {
  const decision = decide(table, tableUser(game.user), command, "preview", []);
  const card = decision.kind === "accepted" ? decision.card : null;
  return card?.type === "summary" ? renderTemplate("party/summary", { ...summaryView(card), preview: true }) : "";
}

export async function endSceneOrAct(
  type: "endScene" | "endAct",
  { ask = false }: AskOption = {},
): Promise<ChatMessage | null> {
  const { scene } = table;
  const title = localize(`Party.${type}`);
  const question = { title, lines: [localize(`Party.Ask.${type}`)], yes: title };
  if (ask && game.user.isGM && !(await confirm({ ...question, html: await preview({ type }) }))) return null;
  const result = await send({ type, scene });
  // `endCombat` asks for confirmation itself. A recovery can be undone, but a deleted fight cannot.
  if (result && ask && game.combat?.started) void game.combat.endCombat();
  return result?.message ?? null;
}

/** For the buttons under the piles and on the desk. */
export const PARTY_CONTROLS: Handlers = {
  open: ({ data }) => openSheet(actorAt(data.actor ?? "")),
  give: ({ data }) => send({ type: "giveChips", actor: data.actor ?? "", amount: Number(data.amount) }),
  tool: ({ data }) => useTool(data.tool),
  ...oneAtATime({
    startSession: () => startSession({ ask: true }),
    endScene: () => endSceneOrAct("endScene", { ask: true }),
    endAct: () => endSceneOrAct("endAct", { ask: true }),
    closeSession,
  }),
};

export async function closeSession(): Promise<ChatMessage | null> {
  const session = currentSession();
  const rows = session.length > 0 ? tallyOf(session, table.party()) : [];
  const result = await send({ type: "closeSession", rows });
  return result?.message ?? null;
}
