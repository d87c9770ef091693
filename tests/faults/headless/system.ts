// The system as src/main.ts starts it, up to its interface, and what the test reads from it.
import { registerModels } from "../../../src/data/register";
import { enforce } from "../../../src/features/house-rules/enforcing";
import { switches } from "../../../src/features/house-rules/setting";
import { watchDice } from "../../../src/platform/foundry/dice-show";
import { registerReferee } from "../../../src/platform/referee";
import { enqueue } from "../../../src/platform/referee/queue";
import { registerActorDocument } from "../../../src/platform/world/actor-document";
import { keepCardIndex } from "../../../src/platform/world/card-index";
import { registerTable } from "../../../src/platform/world/changes";
import { registerStatuses } from "../../../src/platform/world/statuses";
import { choicesFrom } from "../../../src/rules/engine/switches";
import "../../house/house";

export { unsettledCards, waitingCards } from "../../../src/platform/world/card-index";
export { deliver } from "../../../src/platform/referee";
export { isReferee, thisTab } from "../../../src/platform/referee/lease";
export { whyRefused } from "../../../src/platform/world/trial";
export { table } from "../../../src/platform/world/table";
export { isInFullDefense } from "../../../src/rules/characters/conditions";

Hooks.once("init", () => {
  registerModels();
  registerActorDocument();
  registerStatuses();
  keepCardIndex();
  watchDice();
  registerTable();
  const followSwitches = () => void enqueue(async () => enforce(choicesFrom(switches.get().rules)));
  switches.register();
  switches.onChange(followSwitches);
  Hooks.once("ready", followSwitches);
  registerReferee();
});
