// The system as src/main.ts starts it, but with no interface, and the functions that the tests call.
import { modelToolkit } from "../../../src/api/model-toolkit";
import { registerGame } from "../../../src/api/register-game";
import { ruleToolkit } from "../../../src/api/rule-toolkit";
import { registerModels } from "../../../src/data/register";
import { addRule, registerTableOptions } from "../../../src/data/settings/table-options";
import { writeLog } from "../../../src/features/campaign-log/page";
import { writeFight, writeMap } from "../../../src/features/staging/writers";
import { registerCombat } from "../../../src/features/turns/combat";
import { registerConcessionStorage } from "../../../src/house-rules/conceding/storage";
import { watchDice } from "../../../src/platform/foundry/dice-show";
import { registerReferee } from "../../../src/platform/referee";
import { registerWriter } from "../../../src/platform/referee/writers";
import { registerActorDocument } from "../../../src/platform/world/actor-document";
import { registerCardIndex } from "../../../src/platform/world/card-index";
import { registerTable } from "../../../src/platform/world/changes";
import { registerStatuses } from "../../../src/platform/world/statuses";
import { SHIPPED } from "../../house/shipped";

export { unsettledCards, waitingCards } from "../../../src/platform/world/card-index";
export { deliver } from "../../../src/platform/referee/deliver";
export { cardsToRestore } from "../../../src/platform/referee/deleted-cards";
export { openQuestions } from "../../../src/platform/world/session";
export { claimIfVacant } from "../../../src/platform/referee/election";
export { isReferee } from "../../../src/platform/referee/lease";
export { whyRefused } from "../../../src/platform/world/why-refused";
export { waitingList } from "../../../src/rules/waiting/list";
export { table } from "../../../src/platform/world/table";

Hooks.once("init", () => {
  registerTableOptions();
  registerModels();
  registerActorDocument();
  registerStatuses();
  registerCardIndex();
  watchDice();
  registerTable();
  registerReferee();
  registerCombat();
  registerWriter("map", writeMap);
  registerWriter("fight", writeFight);
  registerWriter("log", writeLog);
  registerConcessionStorage();
  SHIPPED.forEach(addRule);
  Object.assign(game.system, { api: { registerGame, toolkit: { ...ruleToolkit, ...modelToolkit } } });
});
