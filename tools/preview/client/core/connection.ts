import type { ClientMessage, MessageCounts, ServerMessage, Welcome, Write } from "../../shared/protocol";
import { showAlert } from "./alert";
import { emitChange } from "./changes";
import { notifications } from "./notifications";
import { session } from "./session";
import { refuse } from "./guards";

export type WorldEvent = Extract<ServerMessage, { kind: "written" | "presence" }>;
type Listener = (payload: unknown, senderId: string) => void;

export const traffic: MessageCounts = { sent: 0, received: 0 };

const requests = new Map<number, { resolve: () => void; reject: (error: Error) => void }>();
const listeners = new Map<string, Set<Listener>>();
const bufferedEvents: WorldEvent[] = [];
let onWorldEvent: ((event: WorldEvent) => void) | undefined;
let webSocket: WebSocket | undefined;
let lastRequestId = 0;
let serverTimeOffset = 0;

/** `serverTime` counts milliseconds since the server started, so it cannot be compared with `Date.now()`. */
export const time = {
  get serverTime(): number {
    return Math.round(Date.now() + serverTimeOffset);
  },
  /** On a lost connection it never settles. */
  sync: (): Promise<void> => request((requestId) => ({ kind: "time", requestId })),
};

function send(message: ClientMessage): void {
  if (webSocket?.readyState !== WebSocket.OPEN) return;
  traffic.sent += 1;
  webSocket.send(JSON.stringify(message));
}

function request(message: (requestId: number) => ClientMessage): Promise<void> {
  return new Promise((resolve, reject) => {
    requests.set(++lastRequestId, { resolve, reject });
    send(message(lastRequestId));
  });
}

function deliver(event: WorldEvent): void {
  if (!onWorldEvent) return void bufferedEvents.push(event);
  try {
    onWorldEvent(event);
  } catch (error) {
    reportError(error);
  }
  if (event.kind !== "written" || event.requestId === undefined) return;
  requests.get(event.requestId)?.resolve();
  requests.delete(event.requestId);
}

function receive(message: Exclude<ServerMessage, Welcome>): void {
  if (message.kind === "emit") {
    // A message that arrives before its listener is registered is lost.
    for (const listener of listeners.get(message.channel) ?? []) listener(message.payload, message.senderId);
  } else if (message.kind === "refused") {
    if (message.forbidden) console.error(message.reason);
    notifications.error(message.reason);
    requests.get(message.requestId)?.reject(new Error(message.reason));
    requests.delete(message.requestId);
  } else if (message.kind === "saveProblem") {
    showAlert(message.problem);
  } else if (message.kind === "time" || message.kind === "seeded") {
    if (message.kind === "time") serverTimeOffset = message.serverTime - Date.now();
    requests.get(message.requestId)?.resolve();
    requests.delete(message.requestId);
  } else deliver(message);
}

export function connect(login: string): Promise<Welcome> {
  return new Promise((resolve) => {
    webSocket = new WebSocket(`ws://${location.host}/?user=${login}`);
    webSocket.addEventListener("message", ({ data }) => {
      traffic.received += 1;
      const message: ServerMessage = JSON.parse(data);
      if (message.kind !== "welcome") return receive(message);
      serverTimeOffset = message.serverTime - Date.now();
      if (message.saveProblem) showAlert(message.saveProblem);
      resolve(message);
    });
    webSocket.addEventListener("close", () => {
      document.body.classList.add("disconnected");
      emitChange("disconnected");
    });
  });
}

export function disconnect(): void {
  webSocket?.close();
}

/** Tells the server that the demonstration is complete. Until then it would start the world again if this tab left. */
export function confirmSeeded(): Promise<void> {
  return request((requestId) => ({ kind: "seeded", requestId }));
}

/** Passes every change to the world to `handler`, beginning with those that arrived during loading. */
export function followWorld(handler: (event: WorldEvent) => void): void {
  onWorldEvent = handler;
  bufferedEvents.splice(0).forEach(deliver);
}

/** Resolves once this tab has applied the write. On a lost connection it never settles. */
export function requestWrite(write: Write): Promise<void> {
  return request((requestId) => ({ kind: "write", requestId, write }));
}

function checkChannel(channel: string): void {
  if (channel !== `system.${session.manifest.id}`) refuse(`"${channel}" is not this system's socket channel.`);
  if (!session.manifest.socket) refuse('The manifest needs "socket": true.');
}

export const socket = {
  get connected(): boolean {
    return webSocket?.readyState === WebSocket.OPEN;
  },
  on(channel: string, listener: Listener): void {
    checkChannel(channel);
    listeners.set(channel, (listeners.get(channel) ?? new Set<Listener>()).add(listener));
  },
  off(channel: string, listener: Listener): void {
    listeners.get(channel)?.delete(listener);
  },
  emit(channel: string, payload: unknown, ...rest: unknown[]): void {
    checkChannel(channel);
    if (rest.length > 0) refuse("The preview's socket carries one payload and gives no answer.");
    send({ kind: "emit", channel, payload });
  },
};
