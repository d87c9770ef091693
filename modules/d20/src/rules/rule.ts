// The game as the system's referee sees it.
import type { Character, HandlersFor, HouseRule } from "field-manual-1931";
import { beingOf } from "./being";
import { type ActionCommands, finishRitual, use } from "./commands/actions";
import { type AdjustCommands, affect, endConcentration, endCondition, giveMana } from "./commands/adjust";
import { ask, check, type CheckCommands, setDC, watch } from "./commands/checks";
import { contest, type ContestCommands, setBar } from "./commands/contests";
import { basic, type DeedCommands, pack, wear } from "./commands/deeds";
import { type InitiativeCommands, rollInitiative } from "./commands/initiative";
import { prepare, type PrepareCommands } from "./commands/prepare";
import { setSkills, type SkillListCommands } from "./commands/skill-list";
import { downtime, longRest, type TimeCommands } from "./commands/time";
import { MODULE_ID } from "./engine";
import { lackingInitiative, trackerPlace, upNow } from "./order";
import { poolsOf } from "./pools";
import { applyChange } from "./state";
import { answer, type AnswerCommands, waitingOnCard, withoutBrokenRituals } from "./waiting";

export interface Commands
  extends
    ActionCommands,
    AdjustCommands,
    AnswerCommands,
    CheckCommands,
    ContestCommands,
    DeedCommands,
    InitiativeCommands,
    PrepareCommands,
    SkillListCommands,
    TimeCommands {}

const commands: HandlersFor<Commands> = {
  check,
  ask,
  setDC,
  watch,
  contest,
  setBar,
  answer,
  use,
  finishRitual,
  basic,
  wear,
  pack,
  prepare,
  affect,
  giveMana,
  endCondition,
  endConcentration,
  longRest,
  downtime,
  rollInitiative,
  setSkills,
};

/** Gives the system the pools to show in the dock, and says who is out of the fight. */
function withPools(character: Character): Character {
  const being = beingOf(character);
  if (!being) return character;
  const { vitality, mana } = poolsOf(being);
  const tracks: Character["tracks"] = [
    { key: "d20Vitality", harms: ["grit"], ...vitality },
    { key: "d20Mana", harms: ["resolve"], ...mana },
  ];
  return { ...character, tracks, takenOut: vitality.value === 0 };
}

export const rule: HouseRule = {
  character: withPools,
  applyChange,
  commands,
  upNow,
  trackerPlace,
  waitingOnCard: (card) => (card.type === "house" ? waitingOnCard(card) : []),
  waiting: withoutBrokenRituals,
  automaticCommands: (table) =>
    table
      .fights()
      .filter((fight) => lackingInitiative(fight, table).length > 0)
      .map(({ id }) => ({ rule: MODULE_ID, act: "rollInitiative", fight: id })),
};
