// The system's API, and this module's commands in the forms that it takes.
import type { Api, Button, CommandContext } from "field-manual-1931";
import { MODULE_ID } from "./rules/engine";
import type { Commands } from "./rules/rule";

export type Toolkit = Api["toolkit"];
export type ModuleCommand = Parameters<Toolkit["send"]>[0];

/** It exists from the system's `init`, which comes before this module's. */
export function api(): Api {
  // Foundry's types do not know what a system adds to itself.
  return (game.system as unknown as { api: Api }).api;
}

export function toolkit(): Toolkit {
  return api().toolkit;
}

export function table(): CommandContext["table"] {
  return toolkit().table;
}

export function command<Act extends keyof Commands>(act: Act, details: Commands[Act]): ModuleCommand {
  return { ...details, type: "house", rule: MODULE_ID, act };
}

export function press<Act extends keyof Commands>(act: Act, details: Commands[Act]): Pick<Button, "act" | "details"> {
  return { act, details: { ...details } };
}

export function modulePath(file: string): string {
  return `modules/${MODULE_ID}/${file}`;
}

export function template(name: string): string {
  return modulePath(`templates/${name}.hbs`);
}

/** A sub-type as Foundry names it. */
export function subType(name: string): string {
  return `${MODULE_ID}.${name}`;
}
