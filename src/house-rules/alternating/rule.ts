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
    // It goes by who acted last, not by a count, so that helpers and turns taken out of order do not upset it.
    upNow(fight, table) {
      const acted = fight.marks.flatMap(({ who, round }) =>
        round === fight.round ? (table.character(who) ?? []) : [],
      );
      const last = acted.findLast(({ pressure }) => pressure === null);
      const waiting = yetToAct(fight, table);
      const people = waiting.filter(({ pressure }) => pressure === null);
      const next = people.filter((member) => sideOf(member) !== (last ? sideOf(last) : "enemies"));
      return [next, people].find(({ length }) => length > 0) ?? waiting;
    },
  },
};
