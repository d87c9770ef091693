import type { HouseRuleDefinition } from "../../ui/blocks/view";
import { timerOn } from "./rule";
import { view } from "./view";

/** The server's time is the same on every screen, whatever its computer's clock says. */
export const timerRule: HouseRuleDefinition = { ...timerOn(() => game.time.serverTime), view };
