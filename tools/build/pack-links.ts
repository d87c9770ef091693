// Turns links by name into Foundry's, and checks every link and button in a document's text.
import { NUMBER_LIMIT } from "../../src/rules/engine/input";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { CLOCK_SIZES } from "../../src/rules/scenes/clocks";
import { escapeHTML } from "./markup";
import type { Draft } from "./pack-documents";
import { manifest } from "./project";
import { isRecord } from "./yaml-fields";

interface Target {
  uuid: string;
  kind: string;
  /** Its own name first. */
  names: string[];
  draft: Draft;
}

const KINDS: Record<string, string> = {
  Actor: "actor",
  Item: "knack",
  JournalEntry: "entry",
  RollTable: "table",
  Scene: "scene",
  Adventure: "adventure",
};

export function targetsOf(draft: Draft): Target[] {
  const {
    pack,
    type,
    document: { _id, name, pages = [] },
    inAdventure,
  } = draft;
  const uuid = `${inAdventure ? "" : `Compendium.${manifest.id}.${pack}.`}${type}.${_id}`;
  const pageTargets = pages.map((page) => {
    return {
      uuid: `${uuid}.JournalEntryPage.${page._id}`,
      kind: "page",
      names: [page.name, `${name} / ${page.name}`],
      draft,
    };
  });
  return [{ uuid, kind: KINDS[type] ?? type, names: [name], draft }, ...pageTargets];
}

function targetNamed(written: string, targets: Target[], pack: string): Target {
  const named = targets.filter(({ kind, names }) =>
    names
      .flatMap((name) => [name, `${kind}: ${name}`])
      .map(escapeHTML)
      .includes(written),
  );
  const near = named.filter(({ draft }) => draft.pack === pack);
  const found = near.length > 0 ? near : named;
  const [first, second] = found;
  if (!first) throw new Error(`the link @[${written}] leads nowhere.`);
  // An entry and its page of the same name are one place.
  if (!second || (found.length === 2 && first.kind === "entry" && second.draft === first.draft)) return first;
  throw new Error(
    `the link @[${written}] could mean ${found.map(({ kind, names }) => `@[${kind}: ${names.at(-1)}]`).join(" or ")}.`,
  );
}

function isPressure({ draft: { document } }: Target): boolean {
  return isRecord(document.system) && document.system.form === "pressure";
}

/** What is wrong with a button, if anything. */
function objectionTo(command: string, argument: string, pressures: string[]): string | false {
  if (command === "chip") return argument !== "" && "takes its reason in braces, and nothing else";
  if (command === "pressure")
    return (
      !pressures.map(escapeHTML).includes(argument) &&
      `must name a pressure: ${pressures.join(", ") || "there is none"}`
    );
  if (command === "clock") {
    const { smallest, largest } = CLOCK_SIZES;
    return (
      !(/^\d+$/.test(argument) && Number(argument) >= smallest && Number(argument) <= largest) &&
      `needs ${smallest} to ${largest} segments`
    );
  }
  if (command !== "ask") return "is not one of /ask, /pressure, /chip and /clock";
  const [skill = "", ...rest] = argument.split(" ");
  const difficulty = rest.join(" ");
  if (skill !== "any" && !FIELD_MANUAL.skills.includes(skill))
    return `must name a skill: any, ${FIELD_MANUAL.skills.join(", ")}`;
  return (
    !(/^(-?\d+)?$/.test(difficulty) && Math.abs(Number(difficulty)) <= NUMBER_LIMIT) &&
    "needs a difficulty such as 2 or -1, or none"
  );
}

function rewriteStrings(holder: object, rewrite: (text: string) => string): void {
  for (const [key, value] of Object.entries(holder)) {
    if (typeof value === "string") Reflect.set(holder, key, rewrite(value));
    else if (typeof value === "object" && value) rewriteStrings(value, rewrite);
  }
}

/** Changes the draft's document in place. */
export function linkUp(draft: Draft, all: Target[]): void {
  // The adventure's own documents exist only once it is imported.
  const targets = all.filter((target) => draft.inAdventure || !target.draft.inAdventure);
  const pressures = targets.filter((target) => isPressure(target) && target.draft.inAdventure === draft.inAdventure);
  const rewrite = (text: string): string => {
    for (const [link, uuid] of text.matchAll(/@UUID\[([^\]#]*)[^\]]*\]/g)) {
      if (!targets.some((target) => target.uuid === uuid)) throw new Error(`the link ${link} leads nowhere.`);
    }
    for (const [button, command = "", argument = ""] of text.matchAll(/\[\[\/(\w*) ?(.*?)\]\]/g)) {
      const objection = objectionTo(
        command,
        argument,
        pressures.flatMap(({ names }) => names),
      );
      if (objection) throw new Error(`the button ${button} ${objection}.`);
    }
    return text.replace(/@\[([^\]]*)\](?:{([^}]+)})?/g, (_, written: string, label?: string) => {
      const {
        uuid,
        names: [name = ""],
      } = targetNamed(written, targets, draft.pack);
      return `@UUID[${uuid}]{${label ?? escapeHTML(name)}}`;
    });
  };
  const { document } = draft;
  if (draft.type !== "Adventure") rewriteStrings(document, rewrite);
  else for (const field of ["caption", "description"]) document[field] = rewrite(String(document[field]));
}
