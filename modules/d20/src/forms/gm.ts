// The GM's tools: asking for a roll, resting, downtime and the list of skills.
import { type Being, beingOf, findBeing, isCharacter } from "../rules/being";
import { HIGHEST_DC } from "../rules/commands/checks";
import { MOST_HOURS, recoveryOf } from "../rules/commands/time";
import { chanceToMeet, planFor, theirSituation } from "../rules/d20";
import { ESSENCES } from "../rules/sheet";
import { requireSkill, type Skill, SKILL_KINDS, skillsOf } from "../rules/skills";
import { command, table, template, toolkit } from "../system";
import { checkField, numberField, selectField } from "../views/fields";
import { planText } from "../views/rolls";
import { optionsOf, percent, say, skillName, skillOptions } from "../views/words";
import {
  beingsInView,
  numberIn,
  openCommandForm,
  pickedIn,
  privacyField,
  privacyIn,
  type Roster,
  rosterOf,
  textIn,
  theirEdgeField,
  theirEdgeIn,
} from "./form";

function partyFirst(heading: string): Roster {
  const party = table()
    .party()
    .flatMap((hero) => beingOf(hero) ?? []);
  const creatures = beingsInView().filter((being) => !isCharacter(being));
  return rosterOf(
    heading,
    [...party, ...creatures],
    party.map(({ uuid }) => uuid),
  );
}

function picked(values: FormData): Being[] {
  return pickedIn(values).flatMap((uuid) => findBeing(table(), uuid) ?? []);
}

export function openAsk(): Promise<void> {
  return openCommandForm({
    title: toolkit().localize("Tool.d20Ask"),
    submitLabel: say("Check.ask"),
    roster: partyFirst(say("Check.who")),
    fields: [
      selectField("skill", say("Field.skill"), skillOptions("")),
      numberField("dc", say("Check.dc"), 15, { min: 0, max: HIGHEST_DC }),
      theirEdgeField(),
      privacyField(),
    ],
    command: (values) =>
      command("ask", {
        actors: pickedIn(values),
        skill: textIn(values, "skill"),
        dc: numberIn(values, "dc"),
        privacy: privacyIn(values),
        ...theirEdgeIn(values),
      }),
    preview(values) {
      const dc = numberIn(values, "dc");
      const situation = theirSituation(theirEdgeIn(values));
      const facts = picked(values).map((being) => {
        const plan = planFor(being, requireSkill(table(), textIn(values, "skill")), situation, table());
        return { label: being.name, text: dc === undefined ? planText(plan) : percent(chanceToMeet(plan, dc)) };
      });
      return [{ facts }];
    },
  });
}

export function openRest(): Promise<void> {
  const from = table().time;
  return openCommandForm({
    title: toolkit().localize("Tool.d20Rest"),
    submitLabel: say("Rest.take"),
    note: say("Rest.note"),
    roster: partyFirst(say("Rest.who")),
    fields: [{ ...checkField("safe", say("Rest.safe")), wide: true }],
    command: (values) => command("longRest", { actors: pickedIn(values), safe: values.has("safe"), from }),
    preview: (values) =>
      picked(values).map((being) => ({
        text: say("Notice.recovers", { name: being.name, ...recoveryOf(being, values.has("safe"), table()) }),
      })),
  });
}

export function openDowntime(): Promise<void> {
  const from = table().time;
  return openCommandForm({
    title: toolkit().localize("Tool.d20Downtime"),
    submitLabel: say("Rest.pass"),
    note: say("Rest.downtimeNote"),
    fields: [numberField("hours", say("Unit.hours"), 1, { min: 1, max: MOST_HOURS })],
    command: (values) => command("downtime", { hours: numberIn(values, "hours") ?? 0, from }),
  });
}

const NEW_SKILL: Skill = { key: "", name: "", essence: "body", kind: "general", innate: false };
const BLANK_ROWS = 3;

/** A row with no name is left out. */
function skillsIn(rows: readonly Skill[], values: FormData): Skill[] {
  return rows.flatMap((row, index) => {
    const typed = textIn(values, `name${index}`);
    const essence = ESSENCES.find((each) => each === values.get(`essence${index}`)) ?? row.essence;
    const kind = SKILL_KINDS.find((each) => each === values.get(`kind${index}`)) ?? row.kind;
    const name = row.key && typed === skillName(row) ? row.name : typed;
    return typed ? { key: row.key, name, essence, kind, innate: values.has(`innate${index}`) } : [];
  });
}

export function openSkillList(): Promise<void> {
  const skills = [...skillsOf(table()), ...Array.from({ length: BLANK_ROWS }, () => NEW_SKILL)];
  const rows = skills.map((skill) => ({
    name: skill.key ? skillName(skill) : "",
    essences: optionsOf("Number", ESSENCES, skill.essence),
    kinds: optionsOf("SkillKind", SKILL_KINDS, skill.kind),
    innate: skill.innate,
  }));
  return toolkit().openForm({
    title: toolkit().localize("Tool.d20Skills"),
    width: 480,
    submitLabel: say("Skills.save"),
    fields: { template: template("skill-list"), view: { rows } },
    submit: (values) => toolkit().send(command("setSkills", { skills: skillsIn(skills, values) })),
  });
}
