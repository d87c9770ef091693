import type { HouseFace } from "../face";

export { alternating as rule } from "../../../rules/house/rules/alternating";

export const face: HouseFace = {
  rewords: ["Turns.phase.heroes", "Turns.phase.enemies", "Turns.yetToAct", "Turns.noInitiative"],
};
