import { lastStand } from "./last-stand.js";
import { secondWind } from "./second-wind.js";

Hooks.once("init", () => {
  const { registerHouseRule, toolkit } = game.system.api;
  registerHouseRule(lastStand);
  registerHouseRule(secondWind(toolkit));
});
