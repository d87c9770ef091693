// Changes to a being that come from no ability.
import { findBeing } from "../rules/being";
import { LONGEST_DURATION, MOST_MANA } from "../rules/commands/adjust";
import { HIGHEST_DC } from "../rules/commands/checks";
import { KNOWN_CONDITIONS } from "../rules/conditions";
import { containerOf, gearOf } from "../rules/gear";
import { DAMAGE_TYPES, TIME_UNITS } from "../rules/sheet";
import { skillsOf } from "../rules/skills";
import { command, table, toolkit } from "../system";
import { checkField, numberField, selectField, textField } from "../views/fields";
import { optionsOf, say, skillOptions, withBlank } from "../views/words";
import {
  beingsInView,
  numberIn,
  openCommandForm,
  pickedIn,
  rosterOf,
  textIn,
  theirEdgeField,
  theirEdgeIn,
} from "./form";

/** For one being; or, from the GM's tools, for any of those in view. */
export function openAffect({ actor }: { actor?: string } = {}): Promise<void> {
  const defenses = skillOptions(
    "",
    skillsOf(table()).filter(({ kind }) => kind === "defense"),
  );
  const known = KNOWN_CONDITIONS.map((name) => say(`Condition.${name}`)).join(", ");
  return openCommandForm({
    title: actor ? `${findBeing(table(), actor)?.name}: ${say("Adjust.button")}` : say("Adjust.button"),
    submitLabel: say("Adjust.apply"),
    note: say("Adjust.note", { known }),
    ...(!actor && { roster: rosterOf(say("Use.targets"), beingsInView(), toolkit().targetedActors()) }),
    fields: [
      textField("damage", say("Number.damage")),
      selectField("damageType", say("Field.type"), optionsOf("Damage", DAMAGE_TYPES, "")),
      textField("healing", say("Ability.healing")),
      textField("temporary", say("Number.temporary")),
      { ...textField("condition", say("Field.condition")), wide: true },
      numberField("duration", say("Field.duration"), 0, { min: 0, max: LONGEST_DURATION }),
      selectField("unit", say("Field.unit"), optionsOf("Unit", TIME_UNITS, "")),
      selectField("defense", say("Field.defenseRoll"), withBlank(say("Field.none"), defenses)),
      numberField("dc", say("Check.dc"), 15, { min: 1, max: HIGHEST_DC }),
      theirEdgeField(),
      checkField("halfOnSuccess", say("Field.halfOnSuccess")),
    ],
    command: (values) =>
      command("affect", {
        targets: actor ? [actor] : pickedIn(values),
        ...Object.fromEntries(
          ["damage", "damageType", "healing", "temporary", "condition", "unit", "defense"].map((name) => [
            name,
            textIn(values, name),
          ]),
        ),
        duration: numberIn(values, "duration"),
        dc: numberIn(values, "dc"),
        halfOnSuccess: values.has("halfOnSuccess"),
        ...theirEdgeIn(values),
      }),
  });
}

export function openMana({ actor }: { actor: string }): Promise<void> {
  return openCommandForm({
    title: `${findBeing(table(), actor)?.name}: ${say("Number.mana")}`,
    submitLabel: say("Adjust.apply"),
    note: say("Adjust.manaNote"),
    fields: [numberField("amount", say("Number.mana"), 1, { min: -MOST_MANA, max: MOST_MANA })],
    command: (values) => command("giveMana", { actor, amount: numberIn(values, "amount") ?? 0 }),
  });
}

export async function openPack({ actor, item }: { actor: string; item: string }): Promise<void> {
  const being = findBeing(table(), actor);
  const gear = being && gearOf(being).find(({ id }) => id === item);
  if (!being || !gear) return;
  const containers = gearOf(being).filter(
    (other) => other.capacity > 0 && other !== gear && other !== containerOf(being, gear),
  );
  await openCommandForm({
    title: say("Gear.packNamed", { item: gear.name }),
    submitLabel: say("Gear.pack"),
    fields: [
      {
        ...selectField(
          "container",
          say("Gear.into"),
          containers.map(({ id, name }) => ({ value: id, label: name, selected: false })),
        ),
        wide: true,
      },
    ],
    command: (values) => command("pack", { actor, item, container: textIn(values, "container") }),
  });
}
