// The pictures that an outline can ask for by name. Any other is given by its path.
import { sum } from "../../rules/engine/numbers";
import { isSameName } from "../../rules/engine/text";
import { trimmed } from "./phrases";
import { Reading } from "./reading";

const WOMEN = ["reporter", "mechanic", "singer", "explorer"];
const MEN = ["professor", "sailor", "doctor", "gambler"];

export const PICTURES = {
  backdrops: ["city", "street", "harbor", "dawn", "parlor", "office", "library", "cellar", "country"],
  portraits: [...WOMEN, ...MEN],
  props: ["thing", "fork", "tube"],
};

export function isPicturePath(text: string): boolean {
  return /\.(?:svg|png|jpe?g|webp|avif|gif)$/i.test(text);
}

export function shippedPicture(folder: keyof typeof PICTURES, name: string, { setting }: Reading): string {
  return setting.asset(`${folder}/${name}.svg`);
}

/** Gives its path. Empty, and reported, for what is neither a path nor a shipped picture's name. */
export function readPicture(text: string, line: number, folder: keyof typeof PICTURES, reading: Reading): string {
  const name = trimmed(text);
  const shipped = PICTURES[folder].find((each) => isSameName(each, name));
  if (shipped) return shippedPicture(folder, shipped, reading);
  if (isPicturePath(name) || !name) return name;
  reading.problems.add("unknownPicture", line, name, { choices: PICTURES[folder].join(", ") });
  return "";
}

/** Words in a scene's name that suit each backdrop. */
const SUITS: Record<string, RegExp> = {
  harbor: /harbou?r|pier|dock|wharf|river|ship|boat/i,
  street: /street|avenue|alley|chase|road|car\b/i,
  dawn: /dawn|morning|sunrise|sea\b|epilogue|aftermath/i,
  office: /office|police|precinct|newspaper|bank|agency/i,
  library: /library|archive|museum|study|university|book/i,
  cellar: /cellar|tunnel|vault|crypt|sewer|tomb|cave|basement/i,
  parlor: /parlou?r|hotel|club|house|manor|room|bar\b|party/i,
  country: /country|farm|hill|train|wood|forest|village/i,
};

export function usualBackdrop(name: string): string {
  return Object.keys(SUITS).find((backdrop) => SUITS[backdrop]?.test(name)) ?? "city";
}

/** The same one at each import. It goes by the first title or pronoun in what is said of the person, if there is one. */
export function usualFace(id: string, descriptions: readonly string[]): string {
  const [word, woman] =
    /\b(?:(mrs|miss|ms|madame?|lady|countess|duchess|baroness|sister|widow|she|her)|mr|rev|count|duke|baron|sir|lord|father|he|him|his)\b/i.exec(
      descriptions.join(" "),
    ) ?? [];
  const suited = woman ? WOMEN : MEN;
  const faces = word ? suited : PICTURES.portraits;
  return faces[sum([...id].map((letter) => letter.charCodeAt(0))) % faces.length] ?? "";
}
