/** What a seat in a frame tells the page around it. */
export type SeatMessage =
  | { kind: "status"; character: string | undefined; isWaiting: boolean }
  | { kind: "disconnected" }
  | { kind: "changeSeat" };

/** Foundry keeps Tab for itself, so this key is the keyboard's only way out of a seat. */
export const CHANGE_SEAT_KEY = "F2";
