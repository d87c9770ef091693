import { nameKey } from "../../rules/engine/text";

/** Things by their names, which match however they are capitalized or punctuated. */
export class Names<Thing> {
  readonly #byKey = new Map<string, { name: string; thing: Thing }>();

  /** The first thing of a name keeps it. */
  add(name: string, thing: Thing): void {
    if (!this.#byKey.has(nameKey(name))) this.#byKey.set(nameKey(name), { name, thing });
  }

  get(name: string): Thing | undefined {
    return this.#byKey.get(nameKey(name))?.thing;
  }

  *names(): Iterable<string> {
    for (const { name } of this.#byKey.values()) yield name;
  }

  things(): Thing[] {
    return [...new Set([...this.#byKey.values()].map(({ thing }) => thing))];
  }
}

export function namesOf<Thing>(things: Iterable<Thing>, nameOf: (thing: Thing) => string): Names<Thing> {
  const names = new Names<Thing>();
  for (const thing of things) names.add(nameOf(thing), thing);
  return names;
}
