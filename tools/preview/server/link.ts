import type { WebSocket } from "ws";
import type { ServerMessage, MessageCounts } from "../shared/protocol";
import type { Login } from "../shared/users";

/** Delivers the messages of one direction in order, even if the delay changes between them. */
class DelayQueue {
  #tail = Promise.resolve();

  add(delay: number, deliver: () => void): void {
    const elapsed = delay > 0 ? new Promise((resolve) => setTimeout(resolve, delay)) : undefined;
    this.#tail = this.#tail.then(() => elapsed).then(deliver);
  }
}

/** The server's end of one browser tab's connection. */
export class Link {
  /** `sent` counts the tab's messages once handled; `received` counts ours as soon as they are queued. */
  readonly traffic: MessageCounts = { sent: 0, received: 0 };
  /** How many more writes the server accepts before it closes this link. */
  writesBeforeCut = Infinity;
  readonly #incoming = new DelayQueue();
  readonly #outgoing = new DelayQueue();

  constructor(
    readonly id: number,
    readonly user: Login,
    private readonly socket: WebSocket,
    private readonly delay: () => number,
  ) {}

  send(message: ServerMessage): void {
    const text = JSON.stringify(message);
    this.traffic.received += 1;
    this.#outgoing.add(this.delay(), () => this.socket.send(text, () => undefined));
  }

  listen(onMessage: (text: string) => void, onClose: () => void): void {
    this.socket.on("message", (text) => {
      this.#incoming.add(this.delay(), () => {
        onMessage(String(text));
        this.traffic.sent += 1;
      });
    });
    this.socket.on("close", () => this.#incoming.add(0, onClose));
    this.socket.on("error", () => this.close());
  }

  close(): void {
    this.socket.close();
  }
}
