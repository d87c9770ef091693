// The documents that a link may lead to, and how a name picks one of them.
import { unescapeHTML } from "../../src/analysis/outline/markdown";
import type { Draft } from "./pack-documents";
import { manifest } from "./project";

export interface LinkTarget {
  uuid: string;
  /** The word before the colon in @[scene: Pier Nine]. */
  kind: string;
  name: string;
  /** For a page, "Entry / Page". Otherwise the same as the name. */
  fullName: string;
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

/** A document, and then its pages. */
export function linkTargetsOf(draft: Draft): LinkTarget[] {
  const { pack, type, inAdventure } = draft;
  const { _id, name, pages = [] } = draft.document;
  const uuid = inAdventure ? `${type}.${_id}` : `Compendium.${manifest.id}.${pack}.${type}.${_id}`;
  const pageTargets = pages.map((page) => ({
    uuid: `${uuid}.JournalEntryPage.${page._id}`,
    kind: "page",
    name: page.name,
    fullName: `${name} / ${page.name}`,
    draft,
  }));
  return [{ uuid, kind: KINDS[type] ?? type, name, fullName: name, draft }, ...pageTargets];
}

function acceptedNames({ kind, name, fullName }: LinkTarget): string[] {
  return [name, fullName, `${kind}: ${name}`, `${kind}: ${fullName}`];
}

/** `reference` is the HTML between a link's brackets. Targets in the link's own pack are preferred. */
export function findLinkTarget(reference: string, targets: LinkTarget[], pack: string): LinkTarget {
  const name = unescapeHTML(reference);
  const inAnyPack = targets.filter((target) => acceptedNames(target).includes(name));
  const inSamePack = inAnyPack.filter(({ draft }) => draft.pack === pack);
  const matches = inSamePack.length > 0 ? inSamePack : inAnyPack;
  const [first, second] = matches;
  if (!first) throw new Error(`the link @[${name}] leads nowhere.`);
  if (!second) return first;
  const isEntryAndItsOwnPage = matches.length === 2 && first.kind === "entry" && second.draft === first.draft;
  if (isEntryAndItsOwnPage) return first;
  const choices = matches.map(({ kind, fullName }) => `@[${kind}: ${fullName}]`);
  throw new Error(`the link @[${name}] could mean ${choices.join(" or ")}.`);
}
