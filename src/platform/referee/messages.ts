// The messages that tabs send each other over Foundry's socket.
import { SYSTEM_ID } from "../../data/system";
import type { Command } from "../../rules/model/command";
import type { Refusal } from "../../rules/model/text";
import type { Privacy } from "../foundry/generations";
import type { GMTask } from "./gm-tasks";

export interface CommandEnvelope {
  /** The same on every resend. */
  id: string;
  command: Command | GMTask;
  privacy: Privacy;
}

export type Reply =
  | { refusal: Refusal }
  /** `settled` is false where the card is saved but one of its effects could not be written yet. */
  | { card: string | null; settled: boolean };

interface Messages {
  /** `to` and `from` name the referee, so that a command that one referee refused is not executed by the next. */
  command: CommandEnvelope & { resent: boolean; to: string; sentAt: number };
  /** The sender has given up on this command, which must not be started now. */
  withdraw: { id: string };
  reply: { id: string; reply: Reply; from: string };
  ping: { tab: string };
  pong: { tab: string };
  /** The sender knows that `to` is the referee, and has no write in flight. */
  released: { tab: string; to: string };
  /** A new referee has started, so senders need not wait for their next resend. */
  refereeReady: Record<string, never>;
}

const CHANNEL = `system.${SYSTEM_ID}`;

export function emit<Kind extends keyof Messages>(kind: Kind, body: Messages[Kind]): void {
  game.socket.emit(CHANNEL, { kind, body });
}

/** The sender is the one that Foundry's server names, not one that the message claims. */
export function onMessage<Kind extends keyof Messages>(
  kind: Kind,
  listener: (body: Messages[Kind], sender: User) => void,
): void {
  game.socket.on(CHANNEL, (data: { kind?: Kind; body?: Messages[Kind] } | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && data?.kind === kind && data.body) listener(data.body, sender);
  });
}

export function refusal(reason: string): Reply {
  return { refusal: { reason, values: {} } };
}
