// What the campaign log says of a session, and what is still open when the next one starts.
import type { Character } from "../model/character";
import type { RecordedEvent, SessionMark } from "../model/history";
import type { Clue, NamedText, Recap, SessionLog, StoryEntry, Thread } from "../model/story";
import type { Table } from "../model/table";
import { hasRunOut, isKnownToPlayers } from "../scenes/clocks";
import { checklistOf, cluesKnownTo, entriesNamed, entriesOf } from "../story/entries";

export function lastCloseOf(mark: SessionMark | undefined): SessionMark["lastClose"] {
  return mark?.closed ? { id: mark.id, at: mark.at } : mark?.lastClose;
}

function woundsOf(party: readonly Character[]): NamedText[] {
  return party.flatMap(({ name, wounds }) => wounds.map((wound) => ({ name, text: wound.name })));
}

function publicClues(story: readonly StoryEntry[]): Clue[] {
  return cluesKnownTo({ isGM: false, owns: () => false }, story).map(({ clue }) => clue);
}

/** Everything since the last session closed. Every player can read the log, so it has nothing that only some know. */
export function sessionLogOf(table: Table): SessionLog {
  const since = lastCloseOf(table.sessionMark())?.at ?? 0;
  const story = table.story().filter(({ at }) => at > since);
  const known = new Set(publicClues(table.story().filter(({ at }) => at <= since)).map(({ id }) => id));
  const clues = publicClues(story).filter(({ id }) => !known.has(id));
  const events = table
    .heroes()
    .flatMap(({ name, history }) => history.events.map((event) => ({ ...event, name })))
    // A bad choice is agreed in private, and then played out in front of everyone.
    .filter((event) => event.at > since && (event.public || event.kind === "badChoice"))
    .sort((one, other) => one.at - other.at);
  const eventsOf = (wanted: RecordedEvent["kind"]): typeof events => events.filter(({ kind }) => kind === wanted);
  const ticked = checklistOf(table.story()).filter(({ text }) => entriesNamed(story, "done", text).length > 0);
  return {
    scenes: [...new Set(entriesOf(story, "staged").map(({ title }) => title))],
    learned: [
      // A handout is long, and is in the case file.
      ...clues.flatMap(({ form, title, text }) =>
        form === "person" ? [] : { title, text: form === "clue" ? text : "" },
      ),
      ...eventsOf("answer").map(({ title, text }) => ({ title, text })),
    ],
    met: clues.filter(({ form }) => form === "person").map(({ title }) => title),
    done: ticked.map(({ text }) => text),
    costs: eventsOf("cost").map(({ name, text }) => ({ name, text })),
    badChoices: eventsOf("badChoice").map(({ name, text }) => ({ name, text })),
    wounds: woundsOf(table.party()),
  };
}

function openThreads(table: Table): Thread[] {
  const unticked = checklistOf(table.story()).filter(({ done }) => !done);
  const clocks = table.clocks().filter((clock) => isKnownToPlayers(clock) && !hasRunOut(clock));
  const questions = table.party().flatMap(({ history }) => history.questions);
  return [
    ...unticked.map(({ kind, who, text }): Thread => ({ kind, name: who, text })),
    ...clocks.map(({ name }): Thread => ({ kind: "clock", name: "", text: name })),
    ...questions.map(({ who, question }): Thread => ({ kind: "question", name: who.name, text: question })),
    ...woundsOf(table.party()).map((wound): Thread => ({ kind: "wound", ...wound })),
  ];
}

/** Null until a session has been closed. */
export function recapOf(table: Table): Recap | null {
  const lastClose = lastCloseOf(table.sessionMark());
  return lastClose ? { page: lastClose.id, threads: openThreads(table) } : null;
}
