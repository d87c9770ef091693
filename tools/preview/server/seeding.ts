import type { WebSocket } from "ws";
import type { Login } from "../shared/users";

export interface Arrival {
  socket: WebSocket;
  login: Login;
}

/** While one tab sets up the demonstration, the others wait here, so that none of them sees half a world. */
export class Seeding {
  /** The id of the tab that is doing it. */
  tabId: number | undefined;
  readonly #waiting: Arrival[] = [];

  hold(arrival: Arrival): void {
    arrival.socket.on("error", () => arrival.socket.close());
    this.#waiting.push(arrival);
  }

  /** Ends the tab's attempt, and returns the waiting tabs that are still connected. */
  release(): Arrival[] {
    this.tabId = undefined;
    return this.#waiting.splice(0).filter(({ socket }) => socket.readyState === socket.OPEN);
  }
}
