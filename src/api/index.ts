// game.system.api. Macros and modules written against it must keep working: add to it, and change nothing.
import { fate } from "./aspects";
import { commands } from "./commands";
import { registerHooks } from "./hooks";
import { queries } from "./queries";
import { registerGame } from "./register-game";
import { registerHouseRule } from "./register-house-rule";
import { story } from "./story";
import { toolkit } from "./toolkit";

const forModules = { registerHouseRule, registerGame, toolkit };

/** `game.system.api` */
export type Api = typeof commands & typeof queries & typeof story & typeof fate & typeof forModules;

export function registerApi(): void {
  const api: Api = { ...commands, ...queries, ...story, ...fate, ...forModules };
  Object.assign(game.system, { api });
  registerHooks();
}
