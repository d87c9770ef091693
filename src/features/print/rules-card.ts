// The rules that a table needs at hand, with every number taken from the rules themselves.
import { localize, type Values } from "../../platform/foundry/localize";
import { skillList, table } from "../../platform/world/table";
import { activeRules, ruleOf } from "../../rules/engine/registry";
import type { Character } from "../../rules/model/character";
import { OUTCOMES } from "../../rules/model/roll";
import { DICE_PER_ROLL } from "../../rules/rolls/dice";
import { MAX_DAMAGE } from "../../rules/rolls/harm";
import { ladderOf } from "../../rules/rolls/ladder";
import { bigBonus } from "../../rules/rolls/modifiers";
import { outcomeOf } from "../../rules/rolls/outcome";
import { activeViews, ruleName } from "../../ui/blocks/registry";
import { listOf, signed, skillName, ladderName } from "../../ui/format/labels";

interface PrintedRule {
  term: string;
  text: string;
}

interface SectionView {
  heading: string;
  rules: PrintedRule[];
}

interface RulesCardView {
  roll: string;
  /** Names the active house rules that the card does not describe. */
  leftOut: string;
  ladder: { number: string; word: string }[];
  columns: SectionView[][];
}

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
  const names = activeRules(table.options).flatMap((active) => (ruleOf(active)?.inPrint ? [] : ruleName(active.id)));
  return names.length > 0 ? localize("Print.leftOut", { names: listOf(names) }) : "";
}

export function rulesCardView({ allowance }: Character): RulesCardView {
  const { firstSession } = table.options;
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
    physical: anyOf(skillList().defenses.grit),
    mental: anyOf(skillList().defenses.resolve),
    weird: anyOf(skillList().defenses.weird),
  };
  const section = (name: string, rules: readonly string[], added: PrintedRule[] = []): SectionView => ({
    heading: localize(`Print.Section.${name}`),
    rules: [
      ...rules.map((rule) => ({
        term: localize(`Print.Rule.${rule}.term`, values),
        text: localize(`Print.Rule.${rule}.text`, values),
      })),
      ...added,
    ],
  });
  const optional = activeViews().flatMap((view) => view.printedRules?.() ?? []);
  return {
    roll: localize("Print.roll", values),
    leftOut: leftOut(),
    ladder: ladderOf(table.options).rungs.map((rung) => ({ number: signed(rung), word: ladderName(rung) })),
    columns: [
      [section("outcomes", OUTCOMES), section("chips", ["deal", "plusOne", "reroll", "knack"])],
      [section("actions", ["overcome", "setup", "attack", "defend"])],
      [
        section("pools", ["out", "broken", firstSession ? "fullRest" : "rest"], optional),
        section("also", [firstSession ? "freeTeamwork" : "teamwork", "guard"]),
      ],
    ],
  };
}
