// The GM's commands for the whole party, as buttons and macros both give them.
import { actorAt } from "../platform/documents";
import { send } from "../platform/referee";
import { seatOf, table } from "../platform/table";
import { say } from "../platform/words";
import { losingChips } from "../rules/commands/party";
import { type Command, decide } from "../rules/decide";
import { openSheet } from "./applications";
import { type Handlers, oneAtATime } from "./controls";
import { confirm } from "./dialogs";
import { useTool } from "./gm-tools";
import { summaryView } from "./summary-view";
import { renderTemplate } from "./templates";

export interface Asking {
  /** Put the question that the button would. */
  ask?: boolean;
}

export async function startSession({ ask = false }: Asking = {}): Promise<ChatMessage | null> {
  const losers = ask && game.user.isGM ? losingChips(table.party()) : [];
  const title = say("Party.startSession");
  const lines = losers.map(({ name, chips }) => say("Party.Ask.wouldLose", { name, chips }));
  if (losers.length > 0 && !(await confirm({ title, lines: [say("Party.Ask.session"), ...lines], yes: title })))
    return null;
  return (await send({ type: "startSession" }))?.message ?? null;
}

/** What the command would do, worked out by the rules and written nowhere. */
async function preview(command: Command): Promise<string> {
  const decision = decide(table, seatOf(game.user), command, "preview", []);
  const card = decision.kind === "accepted" ? decision.card : null;
  return card?.type === "summary" ? renderTemplate("party/summary", { ...summaryView(card), preview: true }) : "";
}

export async function end(type: "endScene" | "endAct", { ask = false }: Asking = {}): Promise<ChatMessage | null> {
  const { scene } = table;
  const title = say(`Party.${type}`);
  const question = { title, lines: [say(`Party.Ask.${type}`)], yes: title };
  if (ask && game.user.isGM && !(await confirm({ ...question, html: await preview({ type }) }))) return null;
  const done = await send({ type, scene });
  // Foundry asks first, since a fight cannot be brought back as a recovery can.
  if (done && ask && game.combat?.started) void game.combat.endCombat();
  return done?.message ?? null;
}

export async function closeSession(): Promise<ChatMessage | null> {
  return (await import("../platform/session")).closeSession();
}

/** For the buttons under the piles and on the desk. */
export const PARTY_CONTROLS: Handlers = {
  open: ({ data }) => openSheet(actorAt(data.actor ?? "")),
  give: ({ data }) => send({ type: "giveChips", actor: data.actor ?? "", amount: Number(data.amount) }),
  tool: ({ data }) => useTool(data.tool),
  ...oneAtATime({
    startSession: () => startSession({ ask: true }),
    endScene: () => end("endScene", { ask: true }),
    endAct: () => end("endAct", { ask: true }),
    closeSession,
  }),
};
