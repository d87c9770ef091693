// "Person: Mrs. Rook, the landlady", with what she wants and knows under it.

import type { Clue } from "../../rules/model/story";
import { newActor, statBlocksIn, zoneIds } from "./cast";
import { type Detail, detailOf, detailsOf, type Entry } from "./entries";
import { asMarkdown } from "./markdown";
import type { OutlineScene, Person } from "./model";
import { PageDraft } from "./page";
import { type Bracketed, capitalized, trimmed, withoutBrackets } from "./phrases";
import { shippedPicture, usualFace } from "./pictures";
import { Reading } from "./reading";

const FIGHTS: [Person["fights"], RegExp][] = [
  ["no", /^(no|never)?$/i],
  ["enemy", /\b(against|enemy)\b/i],
  ["ally", /\b(yes|beside|with|for|ally)\b/i],
];

interface Introduction extends Bracketed {
  name: string;
  calling: string;
}

function introductionIn({ value }: Entry): Introduction {
  const bracketed = withoutBrackets(value, ["in", "hidden"]);
  const [name = "", ...rest] = bracketed.text.split(/, |: | [-–—] | \(/);
  const calling = trimmed(bracketed.text.slice(name.length).replace(/^ \((.*)\)/, "$1"));
  return { ...bracketed, name: trimmed(name), calling: rest.length > 0 ? capitalized(calling) : "" };
}

function personIn(entry: Entry, calling: string, reading: Reading): Person {
  const said = trimmed(detailOf(entry, "fights"));
  const [fights] = FIGHTS.find(([, words]) => words.test(said)) ?? [];
  if (!fights)
    reading.problems.add("notAChoice", entry.line, said, { choices: "no, beside the heroes, against the heroes" });
  const ratings = detailOf(entry, "skills");
  const [block] = ratings ? statBlocksIn(`Someone, antagonist, ${ratings}`, entry.line, reading, false) : [];
  const knows = detailsOf(entry, "knows").map(({ value }) => capitalized(value));
  return {
    calling,
    want: capitalized(detailOf(entry, "wants")),
    knows: knows.join("\n"),
    fights: fights ?? "no",
    skills: block?.skills ?? {},
  };
}

/** A name alone is the person of that name from elsewhere, if there is one. So those who are described go first. */
export function definePeople(entries: readonly Entry[], reading: Reading): void {
  const isBare = (entry: Entry): boolean => entry.details.length === 0 && !introductionIn(entry).calling;
  for (const entry of entries.toSorted((one, other) => Number(isBare(one)) - Number(isBare(other)))) {
    const { name, calling } = introductionIn(entry);
    if (!reading.problems.allowsName(name, entry.line) || !reading.problems.allowsText(calling, entry.line)) continue;
    if (reading.actors.get(name)) {
      if (entry.details.length > 0) reading.problems.add("twice", entry.line, name);
      continue;
    }
    const actor = newActor(name, "supporting", entry, reading);
    const portrait =
      actor.portrait ||
      shippedPicture(
        "portraits",
        usualFace(actor.id, [entry.value, ...entry.details.map(({ value }) => value)]),
        reading,
      );
    reading.actors.add(name, { ...actor, portrait, person: personIn(entry, calling, reading) });
    reading.clues.add(name, { id: actor.id, form: "person", title: name, text: calling, img: portrait });
  }
}

/** For a page that gives only the person's name. */
function recalled(want: string, knows: string, line: number): Detail[] {
  const details: Detail[] = [
    { label: "wants", word: "Wants", value: want, line },
    ...knows.split("\n").map((value): Detail => ({ label: "knows", word: "Knows", value, line })),
  ];
  return details.filter(({ value }) => value);
}

/** Someone who is there as the scene opens gets a token, and is met at once. A hidden one waits for their button. */
export function placePerson(entry: Entry, draft: PageDraft, scene: OutlineScene | undefined, reading: Reading): void {
  const { name, marks, zones, when } = introductionIn(entry);
  const actor = reading.actors.get(name);
  if (!actor) return;
  const condition = reading.condition({ when }, entry.line);
  const { calling = "", want = "", knows = "" } = actor.person ?? {};
  const repeats = reading.mayRepeat(calling + want + knows);
  const clue: Clue = { id: actor.id, form: "person", title: actor.name, text: calling, img: actor.portrait };
  const button = draft.button({ kind: "clue", clue, suggests: "", ...condition }, actor.name);
  const link = `@UUID[Actor.${actor.id}]{${asMarkdown(((repeats && calling) || actor.name).replace(/[{}]/g, ""))}}`;
  const details = entry.details.length === 0 && repeats ? recalled(want, knows, entry.line) : entry.details;
  draft.replace({ ...entry, details }, `${button} ${link}`);
  if (!scene) return;
  const hidden = marks.length > 0;
  scene.cast.push({
    actor,
    zones: zoneIds(zones, entry.line, scene, reading),
    hidden,
    groups: 1,
    heads: null,
    bySize: {},
    ...condition,
  });
  if (!hidden) scene.arrival.push({ stake: { kind: "clue", clue }, ...condition });
}
