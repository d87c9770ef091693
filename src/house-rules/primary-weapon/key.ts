import { RuleKey } from "../../rules/engine/rule-key";
import type { ActorCommand } from "../../rules/model/command";

export interface PrimaryWeaponCommands {
  /** Automatic: the hero has entered a fight, and gets the weapon's Setup if it is in hand. */
  enter: ActorCommand;
  putDown: ActorCommand;
  takeUp: ActorCommand;
}

export const PRIMARY_WEAPON = new RuleKey<PrimaryWeaponCommands>("primaryWeapon");
