// docs/dev/foundry.md lists exactly what the system asks of Foundry.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../tools/build/project";
import { helperNames, manifestNames, markupNames, stylesOf, templatesOf } from "./foundry/markup-names";
import { programOf, scriptNames } from "./foundry/script-names";
import { Uses } from "./foundry/uses";

const PAGE = "docs/dev/foundry.md";
const SECTIONS = ["Scripts", "Hooks", "Markup", "Template helpers", "Manifest"];
const read = (file) => readFileSync(join(ROOT, file), "utf8");

/** The rows of a section's tables: what they concern, the names, and the evidence for V13 and V14. */
function rowsIn(section) {
  const text =
    read(PAGE)
      .split(/^## /m)
      .find((part) => part.startsWith(`${section}\n`)) ?? "";
  const rows = text
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  return rows.filter(([, names]) => names.includes("`"));
}

const listedIn = (section) =>
  rowsIn(section).flatMap(([, names]) => [...names.matchAll(/`([^`]+)`/g)].map(([, name]) => name));

function complaints(section, used, listed) {
  const missing = used.names().filter((name) => !listed.includes(name));
  return [
    ...missing.map(
      (name) =>
        `Add \`${name}\` (used in ${used.get(name)}) to a row under "${section}" in ${PAGE}, with its evidence.`,
    ),
    ...listed
      .filter((name) => !used.has(name))
      .map((name) => `Remove \`${name}\` from "${section}" in ${PAGE}: nothing uses it.`),
  ];
}

const PROBE = join(ROOT, "src/probe.ts").replaceAll("\\", "/");
const PROBE_SCRIPT = `
  import { update } from "./platform/foundry/documents";
  export declare class DeckBase { shuffle(): void }
  interface Jukebox { skipTrack(): void }
  class Strange extends Macro { override get canExecute(): boolean { return true; } }
  export function probe(scene: Scene, actor: Actor, element: HTMLElement, mine: { notFoundry: string }): unknown[] {
    const { weather } = scene;
    (game.playlists as unknown as Jukebox).skipTrack();
    for (const kind of ["Tile", "Wall"] as const) Hooks.on(\`create\${kind}\`, () => undefined);
    void update(scene, { fog: { exploration: false }, system: { ownField: 1 } });
    element.querySelector("#hotbar .slot[data-slot]");
    return [Strange, weather, mine.notFoundry.trim(), actor.getRollData(), foundry.utils.deepClone({}), CONFIG.Wall.doorSounds];
  }`;

let used, probed;

beforeAll(() => {
  const program = programOf(ROOT, { [PROBE]: PROBE_SCRIPT });
  const namesOf = (files, templates, styles, manifest) => {
    const script = scriptNames(
      program,
      ROOT,
      files.map((file) => program.getSourceFile(file)),
    );
    const lists = [
      script.api,
      script.hooks,
      markupNames(templates, styles, script),
      helperNames(templates),
      manifestNames(manifest),
    ];
    return Object.fromEntries(SECTIONS.map((section, index) => [section, lists[index]]));
  };
  // The rules are compiled without Foundry's types, so they cannot reach it.
  const files = program.getRootFileNames().filter((file) => file !== PROBE && !file.includes("/src/rules/"));
  used = namesOf(files, templatesOf(ROOT), stylesOf(ROOT), JSON.parse(read("system.json")));
  probed = namesOf(
    [PROBE],
    {
      "a.hbs":
        '<color-picker class="fm-own flexrow" data-action="tab">{{numberFormat (lt a b)}} {{disabled}} {{own}}</color-picker>',
    },
    { "a.scss": ".fm-own > .form-group:nth-child(2) { color: var(--color-text-primary); margin: 0.5em }" },
    { initiative: "1d6", flags: { hotReload: {} } },
  );
}, 300_000);

describe.each(SECTIONS)("%s", (section) => {
  test("the page lists what is used, and nothing else", () => {
    const found = complaints(section, used[section], listedIn(section));
    expect(found.length, `\n${found.join("\n")}\n`).toBe(0);
  });

  test("every row has evidence, or says that it has none, for both versions", () => {
    expect(rowsIn(section).length).toBeGreaterThan(0);
    expect(rowsIn(section).filter((cells) => cells.length !== 4 || cells.includes(""))).toEqual([]);
  });
});

describe("the check itself", () => {
  test("finds globals, members, overrides, casts and the keys of a write, and nothing of our own", () => {
    expect(probed.Scripts.names()).toEqual([
      "#canExecute",
      "#getRollData",
      "#shuffle",
      "#skipTrack",
      "#update",
      "#weather",
      "CONFIG.Wall.doorSounds",
      "Hooks",
      "Hooks.on",
      "Macro",
      "exploration:",
      "fog:",
      "foundry.utils.deepClone",
      "game.playlists",
      "system:",
    ]);
  });

  test("finds hooks, markup, helpers and manifest fields", () => {
    expect(SECTIONS.slice(1).map((section) => probed[section].names().join(" "))).toEqual([
      "createTile createWall",
      "#hotbar --color-text-primary .flexrow .form-group .slot [data-action=tab] [data-action] [data-slot] color-picker",
      "disabled lt numberFormat",
      "flags.hotReload initiative",
    ]);
  });

  test("names what to add and what to remove", () => {
    expect(
      complaints(
        "Hooks",
        new Uses([
          ["createTile", "src/a.ts"],
          ["init", "src/b.ts"],
        ]),
        ["init", "setup"],
      ),
    ).toEqual([
      'Add `createTile` (used in src/a.ts) to a row under "Hooks" in docs/dev/foundry.md, with its evidence.',
      'Remove `setup` from "Hooks" in docs/dev/foundry.md: nothing uses it.',
    ]);
  });
});
