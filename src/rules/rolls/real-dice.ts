// Dice that a player has rolled at a physical table.
import { refuse } from "../engine/refusal";
import type { Command } from "../model/command";
import type { Dice } from "../model/dice";
import type { CommandContext, Table } from "../model/table";
import { DICE_PER_ROLL, FATE_FACES } from "./dice";

function areFateFaces(faces: unknown): faces is Dice {
  return Array.isArray(faces) && faces.length === DICE_PER_ROLL && faces.every((face) => FATE_FACES.includes(face));
}

/** Undefined unless the command brings its own faces. */
export function realDiceIn(command: Command, table: Table): CommandContext["realDice"] {
  if (!("faces" in command) || command.faces === undefined) return undefined;
  if (!table.allowsRealDice) refuse("realDiceOff");
  if (!areFateFaces(command.faces)) refuse("notFourFaces");
  return { actor: String(command.actor), faces: command.faces };
}
