// What an actor's sheet shows while it is being edited.
import { type ActorFields, boundsOf, STORY_FIELDS } from "../data/actors";
import { BOUNDS } from "../data/items";
import { sum } from "../rules/engine";
import { DAMAGE_TYPES, NUMBERS, SLOTS, SPEEDS, SUSCEPTIBILITIES } from "../rules/sheet";
import { skillsOf } from "../rules/skills";
import { table } from "../system";
import { type FieldView, longField, numberField, selectField } from "../views/fields";
import { optionsOf, say, skillName } from "../views/words";

export interface FieldGroup {
  heading: string;
  note?: string;
  fields: FieldView[];
}

export function numberGroups({ level, numbers, speeds, slots, susceptibilities }: ActorFields): FieldGroup[] {
  const kinds = ["normal", ...SUSCEPTIBILITIES];
  return [
    {
      heading: say("Sheet.numbers"),
      note: say("Sheet.numbersNote"),
      fields: [
        numberField("system.level", say("Field.level"), level, BOUNDS.level),
        ...NUMBERS.map((name) =>
          numberField(`system.numbers.${name}`, say(`Number.${name}`), numbers[name], boundsOf(name)),
        ),
      ],
    },
    {
      heading: say("Sheet.speeds"),
      fields: SPEEDS.map((name) =>
        numberField(`system.speeds.${name}`, say(`Speed.${name}`), speeds[name], BOUNDS.count),
      ),
    },
    {
      heading: say("Sheet.slots"),
      fields: SLOTS.map((slot) => numberField(`system.slots.${slot}`, say(`Slot.${slot}`), slots[slot], BOUNDS.count)),
    },
    {
      heading: say("Sheet.susceptibilities"),
      fields: DAMAGE_TYPES.map((type) =>
        selectField(
          `system.susceptibilities.${type}`,
          say(`Damage.${type}`),
          optionsOf("Susceptibility", kinds, susceptibilities[type] ?? "normal"),
        ),
      ),
    },
  ];
}

/** A character spends skill points. A creature has none, and each of its numbers is the whole bonus. */
export function trainingGroup({ training, skillPoints }: ActorFields): FieldGroup {
  const skills = skillsOf(table());
  const bounds = skillPoints === undefined ? BOUNDS.signed : { ...BOUNDS.signed, min: 0 };
  const fields = skills.map((skill) =>
    numberField(`system.training.${skill.key}`, skillName(skill), training[skill.key] ?? 0, bounds),
  );
  if (skillPoints === undefined) return { heading: say("Sheet.fixedBonuses"), note: say("Sheet.fixedNote"), fields };
  const left = skillPoints - sum(skills.map(({ key }) => training[key] ?? 0));
  const points = numberField("system.skillPoints", say("Sheet.skillPoints"), skillPoints, BOUNDS.count);
  return {
    heading: say("Term.training"),
    fields: [
      left < 0
        ? { ...points, problem: say("Sheet.overspent", { count: -left }) }
        : { ...points, hint: say("Sheet.pointsLeft", { count: left }) },
      ...fields,
    ],
  };
}

export function storyFields({ story }: ActorFields): FieldView[] {
  return story ? STORY_FIELDS.map((name) => longField(`system.story.${name}`, say(`Story.${name}`), story[name])) : [];
}

export function storyFacts({ story }: ActorFields): { label: string; text: string }[] {
  return STORY_FIELDS.flatMap((name) => (story?.[name] ? { label: say(`Story.${name}`), text: story[name] } : []));
}
