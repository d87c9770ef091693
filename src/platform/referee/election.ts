// How a GM's tab becomes the referee. The holder keeps the lease for as long as it answers pings.
import { sleep } from "../foundry/sleep";
import { catchUp, roundTrip } from "../foundry/up-to-date";
import { canReferee } from "../foundry/users";
import { lease, thisTab } from "./lease";
import { emit, onMessage } from "./messages";
import { enqueue } from "./queue";

const PING_TIMEOUT_MS = 1200;
/** Time for the last holder's write, or a rival's claim, to arrive before work starts. */
const HANDOVER_MS = 250;
/**
 * How many ping timeouts to wait for a silent tab. Both outlast its `PROOF_MS`. Another user's may also have a write
 * held up on the way, where this user's was probably reloaded.
 */
const WAITS = { own: 2, other: 5 };

let claiming = false;
let onPong: ((tab: string) => void) | undefined;
/** Callbacks that wait for a "released" message, by tab name or user id. */
const onRelease = new Map<string, (released: true) => void>();

function userOf(tab: string): User | undefined {
  return game.users.get(tab.split(":")[0] ?? "");
}

async function answersPing(tab: string): Promise<boolean> {
  const user = userOf(tab);
  if (!user || !canReferee(user)) return false;
  const pong = new Promise<true>((resolve) => {
    onPong = (from) => {
      if (from === tab) resolve(true);
    };
  });
  emit("ping", { tab });
  // If this tab was frozen meanwhile, the answer is still in its queue.
  return (await Promise.race([pong, sleep(PING_TIMEOUT_MS).then(catchUp)])) ?? false;
}

/** Takes the lease if its holder does not answer a ping. */
export async function claimIfVacant(): Promise<void> {
  const holder = lease.get();
  if (claiming || holder === thisTab.name || !canReferee(game.user)) return;
  claiming = true;
  try {
    if (!(await answersPing(holder)) && lease.get() === holder) await lease.set(thisTab.name);
  } catch (error) {
    console.warn("This tab could not become the referee yet.", error);
    void sleep(PING_TIMEOUT_MS).then(claimIfVacant);
  } finally {
    claiming = false;
  }
}

async function awaitRelease(writer: string): Promise<void> {
  const released = new Promise<true>((resolve) => onRelease.set(writer, resolve));
  await sleep(HANDOVER_MS);
  const waits = userOf(writer) === game.user ? WAITS.own : WAITS.other;
  for (let waited = 0; waited < waits && userOf(writer)?.active; waited++) {
    if (await Promise.race([released, sleep(PING_TIMEOUT_MS)])) return;
  }
}

/**
 * Waits until no other tab has a write in flight, since a late write would overwrite the new referee's changes. It
 * could come from the last referee, an earlier one, or a player who was playing with no GM.
 */
function awaitWriters(lastHolder: string): Promise<unknown> {
  const others = game.users.filter(({ id, active }) => active && id !== game.user.id).map(({ id }) => id ?? "");
  return Promise.all([lastHolder, ...others].map(awaitRelease));
}

/** Makes this tab a candidate. `onElected` is called each time it becomes the referee and may start writing. */
export function joinElection(onElected: () => void): void {
  const name = `${game.user.id}:${foundry.utils.randomID()}`;
  thisTab.name = name;
  onMessage("ping", ({ tab }) => {
    if (tab === name) emit("pong", { tab });
  });
  onMessage("pong", ({ tab }) => onPong?.(tab));
  onMessage("released", ({ tab, to }, sender) => {
    if (to === name) for (const writer of [tab, sender.id ?? ""]) onRelease.get(writer)?.(true);
  });
  let holder = lease.get();
  lease.onChange(() => {
    const last = holder;
    holder = lease.get();
    if (holder === last) return;
    thisTab.handedOver = false;
    if (holder !== name) return;
    const released = awaitWriters(last);
    void enqueue(async () => {
      await released;
      await roundTrip();
      thisTab.handedOver = holder === name;
      if (thisTab.handedOver) onElected();
    });
  });
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected) void claimIfVacant();
  });
  void claimIfVacant();
}
