// A hero, then an enemy, and so on. The longer side finishes the round, and pressures come after everyone.
import type { RuleDefinition } from "../../rules/engine/hooks";
import { RuleKey } from "../../rules/engine/rule-key";
import { sideOf, yetToAct } from "../../rules/scenes/turns";

export const ALTERNATING = new RuleKey("alternating");

export const alternating: RuleDefinition = {
  id: ALTERNATING.id,
  theme: "turns",
  replaces: "turnOrder",
  rule: {
    oneActionPerTurn: true,
    // Looks at who acted last rather than counting turns, so that teamwork and turns out of order do not upset it.
    upNow(fight, table) {
      const turnsThisRound = fight.marks.filter(({ round }) => round === fight.round);
      const acted = turnsThisRound.flatMap(({ who }) => table.character(who) ?? []);
      const last = acted.findLast(({ pressure }) => pressure === null);
      const lastSide = last ? sideOf(last) : "enemies";

      const waiting = yetToAct(fight, table);
      const exceptPressures = waiting.filter(({ pressure }) => pressure === null);
      const otherSide = exceptPressures.filter((member) => sideOf(member) !== lastSide);
      if (otherSide.length > 0) return otherSide;
      return exceptPressures.length > 0 ? exceptPressures : waiting;
    },
  },
};
