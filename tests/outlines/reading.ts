// Reads an outline with no Foundry. The outlines in this folder are model-written.
import { readFileSync } from "node:fs";
import type { Cue, CueOf, Outline, OutlineScene } from "../../src/analysis/outline/model";
import { readOutline, type ReadOutline } from "../../src/analysis/outline/read";
import { plainSetting } from "../../tools/build/pack-adventure";
import { readSources } from "../../tools/build/pack-sources";
import { ROOT } from "../../tools/build/project";

const SETTING = plainSetting(readSources(ROOT, "opposition").map(({ entry }) => entry));

/** Written from the manual's page alone, and kept as it was typed. */
export const NEW_GM = readFileSync(new URL("new-gm.md", import.meta.url), "utf8");

export function read(text: unknown): ReadOutline {
  return readOutline(text, SETTING);
}

/** Each as "reason@line". */
export function warningsIn(text: string): string[] {
  const warnings = read(text).problems.filter(({ level }) => level === "warning");
  return warnings.map(({ reason, line }) => `${reason}@${line}`);
}

/** Throws if there is any warning. */
export function outlineOf(text: string): Outline {
  const { outline, problems } = read(text);
  if (!outline || problems.some(({ level }) => level === "warning")) throw new Error(warningsIn(text).join(", "));
  return outline;
}

/** The body's first line is line 3. */
export function inScene(body: string): string {
  return `# Evening\n## Pier\n${body}\n`;
}

export function sceneOf(body: string): OutlineScene {
  return outlineOf(inScene(body)).scenes[0];
}

export function cuesOf<Kind extends Cue["kind"]>({ page }: OutlineScene, kind: Kind): CueOf<Kind>[] {
  return page.cues.filter((cue): cue is CueOf<Kind> => cue.kind === kind);
}

/** A scene's board and cast, with names in place of ids. */
export function boardOf({ zones, crossings, starts, cast }: OutlineScene): Record<string, string[]> {
  const nameOf = (id: string): string | undefined => zones.find((zone) => zone.id === id)?.name;
  return {
    zones: zones.map(({ name }) => name),
    crossings: crossings.map(({ between, obstructed }) => between.map(nameOf).join(obstructed ? " # " : " - ")),
    starts: starts.map(({ zone }) => `${nameOf(zone)}`),
    cast: cast.map(({ actor, groups, heads, zones: ids, hidden, when }) =>
      [
        heads && `${groups}x${heads}`,
        actor.name,
        ...ids.map((id) => `in ${nameOf(id)}`),
        hidden && "hidden",
        when && `${when.unless ? "unless" : "if"} ${when.name}`,
      ]
        .filter(Boolean)
        .join(" "),
    ),
  };
}
