// Turns links by name into Foundry's, and checks every link and button in a document's text.
import { NUMBER_LIMIT } from "../../src/rules/engine/input";
import { FIELD_MANUAL } from "../../src/rules/model/skills";
import { CLOCK_SIZES } from "../../src/rules/scenes/clocks";
import { findLinkTarget, type LinkTarget } from "./link-targets";
import { escapeHTML, unescapeHTML } from "../../src/analysis/outline/markdown";
import type { Draft } from "./pack-documents";
import { isJsonObject } from "../../src/data/json";

/** @[name] or @[name]{label} */
const NAME_LINK = /@\[([^\]]*)\](?:{([^}]+)})?/g;
/** @UUID[uuid] or @UUID[uuid#heading] */
const UUID_LINK = /@UUID\[([^\]#]*)[^\]]*\]/g;
/** [[/command argument]] */
const BUTTON = /\[\[\/(\w*) ?(.*?)\]\]/g;

function askProblem(argument: string): string | undefined {
  const [skill = "", ...rest] = argument.split(" ");
  const skills = ["any", ...FIELD_MANUAL.skills];
  if (!skills.includes(skill)) return `must name a skill: ${skills.join(", ")}`;
  const difficulty = rest.join(" ");
  if (difficulty === "") return undefined;
  const isValid = /^-?\d+$/.test(difficulty) && Math.abs(Number(difficulty)) <= NUMBER_LIMIT;
  return isValid ? undefined : "needs a difficulty such as 2 or -1, or none";
}

function clockProblem(argument: string): string | undefined {
  const { smallest, largest } = CLOCK_SIZES;
  const segments = Number(argument);
  const isValid = /^\d+$/.test(argument) && segments >= smallest && segments <= largest;
  return isValid ? undefined : `needs ${smallest} to ${largest} segments`;
}

/** What is wrong with a button, if anything. */
function buttonProblem(command: string, argument: string, pressureNames: string[]): string | undefined {
  switch (command) {
    case "ask":
      return askProblem(argument);
    case "clock":
      return clockProblem(argument);
    // The outline reader writes these itself.
    case "cue":
    case "show":
      return undefined;
    case "chip":
      return argument === "" ? undefined : "takes its reason in braces, and nothing else";
    case "pressure":
      if (pressureNames.includes(unescapeHTML(argument))) return undefined;
      return `must name a pressure: ${pressureNames.join(", ") || "there is none"}`;
    default:
      return "is not one of /ask, /pressure, /chip and /clock";
  }
}

function checkButtons(html: string, pressureNames: string[]): void {
  for (const [button, command = "", argument = ""] of html.matchAll(BUTTON)) {
    const problem = buttonProblem(command, argument, pressureNames);
    if (problem) throw new Error(`the button ${button} ${problem}.`);
  }
}

function checkUuidLinks(html: string, targets: LinkTarget[]): void {
  for (const [link, uuid] of html.matchAll(UUID_LINK)) {
    if (!targets.some((target) => target.uuid === uuid)) throw new Error(`the link ${link} leads nowhere.`);
  }
}

function replaceNameLinks(html: string, targets: LinkTarget[], pack: string): string {
  return html.replace(NAME_LINK, (_, reference: string, label?: string) => {
    const { uuid, name } = findLinkTarget(reference, targets, pack);
    return `@UUID[${uuid}]{${label ?? escapeHTML(name)}}`;
  });
}

function isPressure({ document }: Draft): boolean {
  return isJsonObject(document.system) && document.system.form === "pressure";
}

/** Rewrites every string inside an object or array, at any depth, in place. */
function rewriteStrings(container: unknown, rewrite: (text: string) => string): void {
  if (typeof container !== "object" || container === null) return;
  for (const [key, value] of Object.entries(container)) {
    if (typeof value === "string") Reflect.set(container, key, rewrite(value));
    else rewriteStrings(value, rewrite);
  }
}

/** Changes the draft's document in place. */
export function resolveLinks(draft: Draft, allTargets: LinkTarget[]): void {
  // The adventure's documents exist only once it is imported, so nothing outside it may link to them.
  const targets = draft.inAdventure ? allTargets : allTargets.filter((target) => !target.draft.inAdventure);
  const pressureNames = targets
    .filter((target) => isPressure(target.draft) && target.draft.inAdventure === draft.inAdventure)
    .map(({ name }) => name);
  const rewrite = (html: string): string => {
    checkUuidLinks(html, targets);
    checkButtons(html, pressureNames);
    return replaceNameLinks(html, targets, draft.pack);
  };
  const { document } = draft;
  if (draft.type === "Adventure") {
    // The documents inside it have drafts of their own.
    document.caption = rewrite(String(document.caption));
    document.description = rewrite(String(document.description));
  } else {
    rewriteStrings(document, rewrite);
  }
}
