// The d20 module as its main.ts starts it, but with no interface.
import { registerGame } from "../../../modules/d20/src/game";

Hooks.once("init", () => registerGame());
