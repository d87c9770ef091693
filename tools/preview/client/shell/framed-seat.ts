// A seat's side of the two-seat page.
import { asDataArray } from "../../shared/objects";
import { whenIdle } from "../core/activity";
import { onChange } from "../core/changes";
import { callSystem } from "../core/system-api";
import { users } from "../documents/collections";
import { sidebar } from "../interface/sidebar";
import { CHANGE_SEAT_KEY, type SeatMessage } from "./messages";

/** From this width the map and the dock have room beside an open sidebar. */
const ROOM_FOR_CHAT = 1200;

export function isFramed(): boolean {
  return frameElement !== null;
}

function tellShell(message: SeatMessage): void {
  parent.postMessage(message, location.origin);
}

/**
 * Two frames share `localStorage`, where client settings are kept, so a GM who chose blind rolls would choose them for
 * the player too. This gives the seat keys of its own, as if it were another computer.
 */
function separateStorage(login: string): void {
  const shared = localStorage;
  const value: Pick<Storage, "getItem" | "setItem" | "removeItem"> = {
    getItem: (key) => shared.getItem(`${login}:${key}`),
    setItem: (key, text) => shared.setItem(`${login}:${key}`, text),
    removeItem: (key) => shared.removeItem(`${login}:${key}`),
  };
  Object.defineProperty(globalThis, "localStorage", { value });
}

/** Comes before anything reads a setting or connects. */
export function prepareFrame(login: string): void {
  separateStorage(login);
  onChange(["disconnected"], () => tellShell({ kind: "disconnected" }));
}

/** An offer that may be ignored is no reason to change seats. */
function isWaiting(): boolean {
  return asDataArray(callSystem("waiting")).some(({ optional }) => !optional);
}

function reportToShell(): void {
  const report = (): void =>
    tellShell({ kind: "status", character: users.current.character?.name, isWaiting: isWaiting() });
  // "board" follows every write. The delay lets the system's hooks hear of the change first.
  onChange(["board", "presence"], () => queueMicrotask(report));
  report();
}

/** Comes once the seat is ready to play. */
export async function joinShell(): Promise<void> {
  if (innerWidth >= ROOM_FOR_CHAT) sidebar.expand();
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === CHANGE_SEAT_KEY && !event.repeat) tellShell({ kind: "changeSeat" });
  };
  addEventListener("keydown", onKey, { capture: true });
  // The first report lifts the curtain, so it waits for the system to draw its dock.
  await whenIdle();
  reportToShell();
}
