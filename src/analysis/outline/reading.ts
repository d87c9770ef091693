// What the readers of each kind of entry share while one outline is read.
import type { Clue, Condition, Stake } from "../../rules/model/story";
import { MOST_STAKES } from "../../rules/story/stakes";
import type { Detail } from "./entries";
import {
  type Conditional,
  type KnownActor,
  OUTLINE_LIMITS,
  type OutlineActor,
  type OutlineScene,
  type OutlineSetting,
} from "./model";
import { Names, namesOf } from "./names";
import { Problems } from "./problems";
import { readStakes } from "./stakes";

export class Reading {
  readonly problems = new Problems();
  readonly clues = new Names<Clue>();
  readonly suggestions = new Map<Clue, string>();
  readonly clocks = new Names<string>();
  readonly flags = new Names<string>();
  readonly actors = new Names<OutlineActor>();
  readonly known: Names<KnownActor>;
  readonly scenes = new Names<OutlineScene>();
  readonly #conditions: { when: Condition; line: number }[] = [];
  #repeated = 0;

  constructor(
    readonly id: string,
    readonly setting: OutlineSetting,
  ) {
    this.known = namesOf(setting.actors, ({ name }) => name);
  }

  isFlagOrClue(name: string): boolean {
    return (this.flags.get(name) ?? this.clues.get(name)) !== undefined;
  }

  /** A name alone shows its text again. That has a limit, or a short outline could make pages of any size. */
  mayRepeat(text: string): boolean {
    this.#repeated += text.length;
    return this.#repeated <= OUTLINE_LIMITS.characters;
  }

  /** It is checked at the end, since a flag can be named before the line that sets it. */
  condition({ when }: Conditional, line: number): Conditional {
    if (when) this.#conditions.push({ when, line });
    return when ? { when } : {};
  }

  checkConditions(): void {
    for (const { when, line } of this.#conditions)
      if (!this.isFlagOrClue(when.name))
        this.problems.addUnknown("unknownFlag", line, when.name, this.flags.names(), this.clues.names());
  }

  stakes(
    { value, line }: Pick<Detail, "value" | "line">,
    scene: OutlineScene | undefined,
    title: string,
    isPrice: boolean,
  ): Stake[] {
    if (!this.problems.allowsText(value, line)) return [];
    const { clues, clocks } = this;
    const clock = scene?.clocks.find(({ chase }) => !chase);
    const another = clock !== scene?.clocks.findLast(({ chase }) => !chase);
    const hasChase = scene?.clocks.some(({ chase }) => chase) ?? false;
    const { stakes, mistakes } = readStakes(
      value,
      { clues, clocks, onlyClock: another ? undefined : clock?.name, hasChase, title },
      isPrice,
    );
    for (const { reason, text } of mistakes)
      this.problems.addUnknown(reason, line, text || value, (reason === "unknownClock" ? clocks : clues).names());
    for (const stake of stakes) if (stake.kind === "flag") this.flags.add(stake.text, stake.text);
    return this.problems.allowsNumber(stakes.length, line, 0, MOST_STAKES) ? stakes : [];
  }
}
