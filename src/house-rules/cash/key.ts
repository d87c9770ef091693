import { type NoDetails, RuleKey } from "../../rules/engine/rule-key";
import type { ActorCommand, CardActorCommand, CardCommand } from "../../rules/model/command";
import type { Debt } from "./purse";

export interface CashCommands {
  /** Presents a bill to the heroes who are present. */
  ask: { amount: number; reason?: string };
  /** `box` is the worth of the box, and replaces the hero's earlier one. 0 takes that one back. */
  putIn: CardActorCommand & { box: number };
  borrow: CardActorCommand & Debt;
  /** `debt` is the id of a debt promised on this bill. */
  takeBack: CardActorCommand & { debt: string };
  pay: CardCommand;
  decline: CardCommand;
  reopen: CardCommand;
  /** Sets how many boxes every hero has. */
  unlock: { boxes: number };
  /** Makes every spent box available again. */
  clear: NoDetails;
  /** `debt` is the id of a debt that the hero owes. */
  settle: ActorCommand & { debt: string };
}

export const CASH = new RuleKey<CashCommands>("cash");
