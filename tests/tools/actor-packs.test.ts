import { join } from "node:path";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { readPack, writePack } from "../../tools/build/pack-database";
import { buildPacks } from "../../tools/build/packs";
import { manifest, SYSTEM_URL } from "../../tools/build/project";
import { type Files, scratch, under } from "./scratch";

const img = `${SYSTEM_URL}assets/portraits/ann.svg`;
const KNACK = { _id: "knack00000000001", name: "Luck", type: "knack", img, system: {} };
const ANN = { _id: "actor00000000001", name: "Ann", type: "hero", img, system: {}, items: [KNACK] };
const ann = (changes: object = {}) => ({ "ann.yml": stringify({ ...ANN, ...changes }) });

async function build(files: Files) {
  const root = scratch(under("packs/actors", files));
  const out = scratch({ "assets/portraits/ann.svg": "", "assets/tokens/ann.svg": "", "assets/portraits/bare.svg": "" });
  await buildPacks(root, out, [{ name: "actors", path: "packs/actors", type: "Actor" }]);
  return readPack(join(out, "packs/actors"));
}

it("keys and stamps actors and their items", async () => {
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  const items = [{ ...KNACK, _stats, _key: "!actors.items!actor00000000001.knack00000000001" }];
  expect(await build(ann())).toMatchObject([{ ...ANN, _stats, _key: "!actors!actor00000000001", items }]);
});

it.each([
  [
    "hero",
    {},
    { actorLink: true, disposition: 1, displayBars: 50, sight: { enabled: true, range: 100 } },
    "grit",
    "resolve",
  ],
  ["mook", {}, { actorLink: false, disposition: -1, displayBars: 50 }, "grit", null],
  ["antagonist", {}, { actorLink: true, disposition: -1, displayBars: 40 }, "grit", "resolve"],
  ["horror", { form: "immune" }, { actorLink: true, disposition: -1, displayBars: 40 }, "grit", "resolve"],
  ["horror", { form: "pressure" }, { actorLink: true, disposition: -1, displayBars: 40 }, null, null],
])("fills the prototype token of a %s %j", async (type, system, settings, first, second) => {
  const [actor] = await build(ann({ type, system }));
  expect(actor?.prototypeToken).toEqual({
    name: "Ann",
    texture: { src: `${SYSTEM_URL}assets/tokens/ann.svg` },
    lockRotation: true,
    displayName: 30,
    bar1: { attribute: first },
    bar2: { attribute: second },
    ...settings,
  });
});

it.each<[string, Files, RegExp]>([
  ["a short id", ann({ _id: "short" }), /ann\.yml: "Ann" at _id: .*16 letters and digits, received "short"/],
  [
    "a bad item id",
    ann({ items: [{ ...KNACK, _id: "knack-0000000001" }] }),
    /ann\.yml: "Luck" at items\[0\]\._id: .*16 letters/,
  ],
  ["a repeated id", { ...ann(), "bob.yml": stringify({ ...ANN, name: "Bob" }) }, /bob\.yml: .*"Ann" in .*ann\.yml/],
  ["a repeated item id", ann({ items: [KNACK, KNACK] }), /ann\.yml: "Luck" .*already uses/],
  ["a missing portrait", ann({ img: img.replace("ann", "Ann") }), /ann\.yml: the image .*portraits\/Ann\.svg/],
  ["a missing token", ann({ img: img.replace("ann", "bare") }), /ann\.yml: the image .*tokens\/bare\.svg/],
  ["a missing item image", ann({ items: [{ ...KNACK, img: "luck.svg" }] }), /ann\.yml: the image luck\.svg/],
  ["a missing image in text", ann({ system: { biography: `<img src="${SYSTEM_URL}x.png">` } }), /x\.png is not/],
  ["an unknown type", ann({ type: "dragon" }), /ann\.yml: .*type "dragon"/],
  ["a field that the model lacks", ann({ system: { luck: 3 } }), /ann\.yml: .*hero rejects "Ann".*system\.luck/],
  ["a number that the model would correct", ann({ system: { chips: -1 } }), /ann\.yml: .*system\.chips must be/],
  [
    "an item that its model rejects",
    ann({ items: [{ ...KNACK, system: { shape: "odd" } }] }),
    /ann\.yml: .*"Luck".*system\.shape/,
  ],
  [
    "a broken link in a biography",
    ann({ system: { biography: "<p>@[Bob]</p>" } }),
    /ann\.yml: the link @\[Bob\] leads nowhere/,
  ],
  ["no name", ann({ name: "" }), /ann\.yml: .* at name: Expected text/],
  ["broken YAML", { "ann.yml": "name: [" }, /ann\.yml: .*line 1/],
  ["a file that would be left out", { ...ann(), "bob.yaml": "" }, /bob\.yaml: a pack holds only/],
  ["an empty pack", {}, /packs\/actors: .*no entries/],
])("fails on %s, with the file and the cause", async (_, files, message) => {
  await expect(build(files)).rejects.toThrow(message);
});

it("notices an entry that the CLI drops", async () => {
  const keyed = { _id: KNACK._id, name: "Kept", effects: [], _key: `!items!${KNACK._id}` };
  const documents = [
    { file: "kept.yml", entry: keyed },
    { file: "keyless.yml", entry: ANN },
  ];
  await expect(writePack(documents, scratch())).rejects.toThrow(/^keyless\.yml: the entry was dropped/);
});
