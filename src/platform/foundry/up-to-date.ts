// A tab that has been frozen, or cut off, wakes with the world as it was and a queue of news that it has yet to read.
// The server's messages arrive in order, so anything that has just come from it proves that the queue has been read.
import { sleep } from "./sleep";

/** How long such a proof holds. Whoever takes over from a silent tab must wait longer than this. */
export const PROOF_MS = 2000;
/** A request that was under way when the connection dropped is never answered. */
const ASK_AGAIN_MS = 5000;

/** This tab has read everything that the server had sent by this time. */
let readUpTo = 0;

export async function roundTrip(): Promise<void> {
  for (;;) {
    const asked = Date.now();
    if (await Promise.race([game.time.sync().then(() => true), sleep(ASK_AGAIN_MS)])) {
      readUpTo = asked;
      return;
    }
  }
}

/** A message that was sent a moment ago spares the round trip. If the two clocks disagree, it only looks older. */
export function noteMessageSentAt(serverTime: number): void {
  const sent = Date.now() - Math.abs(game.time.serverTime - serverTime);
  if (sent > readUpTo) readUpTo = sent;
}

/** Resolves once this tab is no more than `PROOF_MS` behind the server. */
export async function catchUp(): Promise<void> {
  while (Math.abs(Date.now() - readUpTo) > PROOF_MS) await roundTrip();
}
