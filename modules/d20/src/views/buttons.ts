// The buttons and facts of one being, for the dock, the tracker and the sheet.
import type { Block, Button, Fight } from "field-manual-1931";
import { abilitiesOf, type Usable, whyNotReady } from "../rules/abilities";
import type { Being } from "../rules/being";
import { BASIC_DEEDS, BASIC_NAMES, costToWear } from "../rules/commands/deeds";
import { concentrationOf, conditionsOf } from "../rules/conditions";
import { bonusOf, planFor } from "../rules/d20";
import { gearOf, whyUnwearable, wornBy } from "../rules/gear";
import { isUp } from "../rules/order";
import { POINTS_A_TURN, pointsLeft, whyNoReaction, whyUnable } from "../rules/points";
import { poolsOf, isDying } from "../rules/pools";
import type { Gear } from "../rules/sheet";
import type { Skill } from "../rules/skills";
import { Stats } from "../rules/stats";
import { press, table } from "../system";
import { costText, summaryOf } from "./abilities";
import { mayObserve } from "./rolls";
import { joined, modifierText, say, signed, skillName, timeLeft } from "./words";

export function readyAbilities(being: Being): Usable[] {
  return abilitiesOf(being).filter((ability) => !whyNotReady(being, ability));
}

export function abilityButton(being: Being, ability: Usable): Button {
  return {
    act: "openUse",
    details: { actor: being.uuid, ability: ability.id },
    label: ability.name,
    small: summaryOf(being, ability),
  };
}

export function skillButton(being: Being, skill: Skill): Button {
  const plan = planFor(being, skill, {}, table());
  const bonus = signed(bonusOf(plan));
  const isUnskilled = plan.edge === "disadvantage";
  return {
    act: "openCheck",
    details: { actor: being.uuid, skill: skill.key },
    label: skillName(skill),
    small: isUnskilled ? `${bonus} ▾` : bonus,
    spoken: joined([`${skillName(skill)} ${bonus}`, isUnskilled && say("Edge.disadvantage")]),
  };
}

/** Only in a fight, where they cost something. */
export function basicButtons(being: Being): Button[] {
  if (!table().fightOf(being.uuid) || whyUnable(being, table())) return [];
  const speed = new Stats(being, table()).speed("walk");
  return BASIC_NAMES.map((deed) => ({
    ...press("basic", { actor: being.uuid, deed }),
    label: say(`Deed.${deed}`, { speed }),
    small: costText(being, BASIC_DEEDS[deed]),
  }));
}

export function wearButton(being: Being, gear: Gear): Button {
  const on = !wornBy(being).includes(gear);
  const verbs = gear.slot === "hands" ? { on: "draw", off: "stow" } : { on: "putOn", off: "takeOff" };
  const verb = say(`Gear.${on ? verbs.on : verbs.off}`);
  return {
    ...press("wear", { actor: being.uuid, item: gear.id, on }),
    label: verb,
    spoken: `${verb} ${gear.name}`,
    ...(table().fightOf(being.uuid) && { small: costText(being, costToWear(being, gear)) }),
  };
}

export function handButtons(being: Being): Button[] {
  const handheld = gearOf(being).filter((gear) => gear.slot === "hands" && !whyUnwearable(gear));
  return handheld.map((gear) => wearButton(being, gear)).map((button) => ({ ...button, label: button.spoken ?? "" }));
}

/** The points left in their turn, or between turns whether they can react. */
export function pointsText(being: Being, fight: Fight): string {
  if (whyUnable(being, table())) return "";
  if (!isUp(being.uuid, fight, table())) return whyNoReaction(being, fight, table()) ? "" : say("Turn.canReact");
  return say("Turn.points", {
    left: pointsLeft(being, fight),
    of: POINTS_A_TURN,
  });
}

function isPublic(id: string): boolean {
  const card = table().card(id);
  return card?.type === "house" && card.addOn?.privacy === "public";
}

/** Someone who may not read their sheet is told only what a public card has said. */
export function statesOf(being: Being): string[] {
  const knowsAll = mayObserve(being);
  const held = concentrationOf(being, table());
  const conditions = conditionsOf(being, table()).filter(({ id }) => knowsAll || isPublic(id));
  return [
    ...(isDying(being) ? [say("Condition.dying")] : []),
    ...(knowsAll && being.state.temporary > 0 ? [say("Ability.temporary", { amount: being.state.temporary })] : []),
    ...conditions.map(({ name }) => name),
    ...(held && (knowsAll || isPublic(held.card)) ? [say("Spell.concentratingOn", { name: held.name })] : []),
  ];
}

/** A line for each condition and for concentration, with the button that ends it. */
export function conditionBlocks(being: Being, mayEnd: boolean): Block[] {
  const line = (text: string, name: string, ending: Pick<Button, "act" | "details">): Block => ({
    inline: true,
    text,
    buttons: mayEnd
      ? [{ ...ending, label: say("Condition.end"), spoken: say("Condition.endNamed", { name }), quiet: true }]
      : [],
  });
  const actor = being.uuid;
  const held = concentrationOf(being, table());
  const conditions = conditionsOf(being, table()).map(({ name, modifiers, ends }) =>
    line(joined([name, ...modifiers.map(modifierText), timeLeft(ends)]), name, press("endCondition", { actor, name })),
  );
  if (!held) return conditions;
  const text = joined([say("Spell.concentratingOn", { name: held.name }), timeLeft(held.ends)]);
  return [...conditions, line(text, say("Spell.concentration"), press("endConcentration", { actor }))];
}

export function adjustButtons(being: Being): Button[] {
  const details = { actor: being.uuid };
  const mana = poolsOf(being).mana.max > 0 ? [{ act: "openMana", details, label: say("Adjust.mana") }] : [];
  return [{ act: "openAffect", details, label: say("Adjust.button") }, ...mana];
}
