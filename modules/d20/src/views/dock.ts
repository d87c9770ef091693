// What the system's dock and tracker show of a being.
import type { Block, Character, Fight } from "field-manual-1931";
import type { Usable } from "../rules/abilities";
import { beingOf } from "../rules/being";
import { initiativeOf, isUp } from "../rules/order";
import { paymentFor } from "../rules/points";
import { SKILL_KINDS, skillsOf } from "../rules/skills";
import { table } from "../system";
import { attackBonus, wouldReact, unlessRefused } from "./abilities";
import {
  abilityButton,
  adjustButtons,
  basicButtons,
  conditionBlocks,
  handButtons,
  pointsText,
  readyAbilities,
  skillButton,
  statesOf,
} from "./buttons";
import { joined, plain, say } from "./words";

/** Each button is a block of its own, so that those which do not fit drop out one by one. */
export function dock({ character }: { character: Character }): Block[] {
  const being = beingOf(character);
  if (!being) return [];
  const fight = table().fightOf(being.uuid);
  const status = joined([fight && pointsText(being, fight), ...statesOf(being)]);
  const isTheirTurn = fight !== undefined && isUp(being.uuid, fight, table());
  const isAffordable = (ability: Usable): boolean =>
    unlessRefused(() => paymentFor(being, ability, wouldReact(being, ability), table())) !== undefined;
  const abilities = (fight ? readyAbilities(being) : []).filter(isAffordable).map((ability) => ({
    ...abilityButton(being, ability),
    small: "",
    label: `${ability.name} ${attackBonus(being, ability) ?? ""}`.trim(),
  }));
  const [move] = isTheirTurn ? basicButtons(being) : [];
  const skills = fight
    ? []
    : skillsOf(table())
        .filter(({ kind }) => kind === "general")
        .map((skill) => skillButton(being, skill));
  const buttons = [
    ...abilities.slice(0, 1),
    ...(move ? [{ ...move, small: "" }] : []),
    ...abilities.slice(1),
    ...skills.map(({ small, ...button }) => ({ ...button, label: `${button.label} ${small}` })),
  ];
  return [{ text: status }, ...buttons.map((button) => ({ buttons: [button] }))];
}

export function drawer({ character }: { character: Character }): Block[] {
  const being = beingOf(character);
  if (!being) return [];
  const fight = table().fightOf(being.uuid);
  const abilities = readyAbilities(being);
  const buttonsOf = (isSpell: boolean): Block["buttons"] =>
    abilities.filter(({ item }) => (item.type === "spell") === isSpell).map((ability) => abilityButton(being, ability));
  const skills = SKILL_KINDS.flatMap((kind) => skillsOf(table()).filter((skill) => skill.kind === kind));
  const groups = [
    { heading: say("Sheet.actions"), buttons: buttonsOf(false) },
    { heading: say("Sheet.spells"), buttons: buttonsOf(true) },
    { heading: say("Sheet.deeds"), buttons: [...basicButtons(being), ...handButtons(being), ...adjustButtons(being)] },
    { heading: say("Sheet.skills"), buttons: skills.map((skill) => ({ ...skillButton(being, skill), tag: true })) },
  ];
  return [
    { text: fight ? pointsText(being, fight) : "" },
    ...conditionBlocks(being, true),
    ...groups.filter(({ buttons }) => buttons?.length),
  ];
}

export function row({ character, fight }: { character: Character; fight: Fight }): Block[] {
  const being = beingOf(character);
  const initiative = initiativeOf(character, fight);
  if (!being || initiative === undefined) return [];
  return [
    {
      note: joined([
        say("Turn.initiative", { total: plain(initiative) }),
        pointsText(being, fight),
        ...statesOf(being),
      ]),
    },
  ];
}
