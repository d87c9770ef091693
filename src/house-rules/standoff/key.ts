import { RuleKey } from "../../rules/engine/rule-key";
import type { ActorCommand, CardActorCommand, CardCommand } from "../../rules/model/command";

/** Each is a target's UUID, or `ZONE_CHOICE` and a zone's id. */
export interface CoverChoices {
  cover?: string;
  /** A second target, for a pair of weapons. */
  coverToo?: string;
}

export interface StandoffCommands {
  /** `with` lists the others who are in it. */
  call: ActorCommand & { with: string[] };
  cover: CardActorCommand & CoverChoices;
  lower: CardActorCommand;
  leave: CardActorCommand;
  end: CardCommand;
  /** The ids of the zones to mark as close quarters, and of those to unmark. */
  markZones: { close: string[]; open: string[]; everywhere: boolean };
}

export const STANDOFF = new RuleKey<StandoffCommands>("standoff");
