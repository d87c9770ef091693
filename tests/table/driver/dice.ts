import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContext } from "@playwright/test";
import { SeededChoices } from "../../faults/seeded-choices";

/** A value of `randomUniform` that gives this face, taken from the middle of its range. High values give low faces. */
function drawFor(face: number, sides: number): number {
  return 1 - (sides === 3 ? face + 1.5 : face - 0.5) / sides;
}

/** One queue of faces for the whole table, so that a test need not know which tab rolls which dice. */
export class ScriptedDice {
  #faces: number[] | undefined;
  /** Of each die in the queue. */
  #sides: number[] = [];
  /** Seeded, so that no test passes or fails by luck. */
  readonly #unscripted = new SeededChoices(1);
  readonly #server;

  constructor(private readonly onExhausted: () => void) {
    this.#server = createServer((_request, response) => {
      const sides = this.#sides.shift() ?? 3;
      const face = this.nextFace();
      response.writeHead(200, { "access-control-allow-origin": "*", "cache-control": "no-store" });
      response.end(String(face === undefined ? this.#unscripted.fraction() : drawFor(face, sides)));
    });
  }

  get remaining(): number {
    return this.#faces?.length ?? 0;
  }

  /** Undefined if the test has not scripted any dice. */
  nextFace(): number | undefined {
    const face = this.#faces?.shift();
    if (this.#faces && face === undefined) this.onExhausted();
    return face;
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
  }

  script(faces: number[], sides = 3): void {
    this.#sides = faces.map(() => sides);
    if (sides === 3 && faces.some((face) => ![-1, 0, 1].includes(face)))
      throw new Error(`Fate faces are -1, 0 or 1, not ${faces}.`);
    this.#faces = [...faces];
  }

  scriptSized(dice: { face: number; sides: number }[]): void {
    this.#faces = dice.map(({ face }) => face);
    this.#sides = dice.map(({ sides }) => sides);
  }

  async install(context: BrowserContext): Promise<void> {
    // The cast holds because the server listens on a TCP port.
    const url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
    await context.addInitScript((address) => {
      addEventListener("DOMContentLoaded", () => {
        if (typeof CONFIG === "undefined") return;
        // randomUniform is synchronous, so the request has to be.
        CONFIG.Dice.randomUniform = () => {
          const request = new XMLHttpRequest();
          request.open("GET", address, false);
          request.send();
          return Number(request.responseText);
        };
      });
    }, url);
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }
}
