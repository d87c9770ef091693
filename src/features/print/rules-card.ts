// The rules that a table needs at hand, with every number taken from the rules themselves.
import { skillList, table } from "../../platform/table";
import { say, type Values } from "../../platform/words";
import type { Character } from "../../rules/character";
import { DICE_PER_ROLL } from "../../rules/dice";
import { MAX_DAMAGE } from "../../rules/harm";
import { ruleOf } from "../../rules/house/points";
import { ladderOf } from "../../rules/ladder";
import { bigBonus } from "../../rules/options";
import { outcomeOf, OUTCOMES } from "../../rules/outcome";
import { MOST_WOUNDS, SMALLEST_WOUNDING_HIT } from "../../rules/wounds";
import { listOf, signed, skillName, wordFor } from "../../ui/labels";

function anyOf(skills: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang, { type: "disjunction" }).format(skills.map(skillName));
}

function styleMargin(): number {
  let margin = 1;
  while (outcomeOf(margin) !== "style") margin++;
  return margin;
}

/** A rule that rewords the card can quote its own settings there, as `{<rule>_<setting>}`. */
function houseSettings(): Values {
  const settings = table.options.house.flatMap(({ id, settings }) =>
    Object.entries(settings).map(([key, value]) => [`${id}_${key}`, value]),
  );
  return Object.fromEntries(settings.filter(([, value]) => typeof value === "string"));
}

function leftOut(): string {
  const names = table.options.house.flatMap((choice) =>
    ruleOf(choice)?.inPrint ? [] : say(`House.${choice.id}.name`),
  );
  return names.length > 0 ? say("Print.leftOut", { names: listOf(names) }) : "";
}

export function rulesCardView({ allowance }: Character): object {
  const { firstSession, wounds, conceding } = table.options;
  const style = styleMargin();
  const values = {
    ...houseSettings(),
    style,
    plain: style - 1,
    dice: DICE_PER_ROLL,
    setup: signed(bigBonus(table.options)),
    guard: signed(bigBonus(table.options)),
    cap: MAX_DAMAGE,
    chips: allowance,
    wounds: MOST_WOUNDS,
    hit: SMALLEST_WOUNDING_HIT,
    physical: anyOf(skillList().defenses.grit),
    mental: anyOf(skillList().defenses.resolve),
    weird: anyOf(skillList().defenses.weird),
  };
  const section = (name: string, rules: readonly string[]): object => ({
    heading: say(`Print.Section.${name}`),
    rules: rules.map((rule) => ({
      term: say(`Print.Rule.${rule}.term`, values),
      text: say(`Print.Rule.${rule}.text`, values),
    })),
  });
  const optional = [...(wounds ? ["wound"] : []), ...(conceding ? ["concede"] : [])];
  return {
    roll: say("Print.roll", values),
    leftOut: leftOut(),
    ladder: ladderOf(table.options).rungs.map((rung) => ({ number: signed(rung), word: wordFor(rung) })),
    columns: [
      [section("outcomes", OUTCOMES), section("chips", ["deal", "plusOne", "reroll", "knack"])],
      [section("actions", ["overcome", "setup", "attack", "defend"])],
      [
        section("pools", ["out", "broken", firstSession ? "fullRest" : "rest", ...optional]),
        section("also", [firstSession ? "freeTeamwork" : "teamwork", "guard"]),
      ],
    ],
  };
}
