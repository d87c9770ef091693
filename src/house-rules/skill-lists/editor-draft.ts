// The list in the editor. It may be unfit to play until the GM has finished.
import type { LocalizedText } from "../../rules/model/text";
import { checkedList, flaw, flawsIn, type ParsedList } from "./checking";
import { comparableName, keyFor, tidyName, type UsualName } from "./keys";
import { isManualSkill, type ListedSkill, MOST_SKILLS, type Use } from "./listed";
import { ORIGINS } from "./shipped";

export class ListDraft {
  skills: readonly ListedSkill[];
  readonly #opened: readonly ListedSkill[];
  /** The list before each step, latest last. */
  readonly #earlier: (readonly ListedSkill[])[] = [];
  /** The key of the skill whose name is being typed. */
  #renaming = "";

  constructor(
    skills: readonly ListedSkill[],
    private readonly usualName: UsualName,
  ) {
    this.skills = skills;
    this.#opened = skills;
  }

  get hasChanges(): boolean {
    return this.skills !== this.#opened;
  }

  get canGoBack(): boolean {
    return this.#earlier.length > 0;
  }

  get flaws(): LocalizedText[] {
    return flawsIn(this.skills, this.usualName);
  }

  nameOf({ key, name }: ListedSkill): string {
    return name ?? (ORIGINS.has(key) ? this.usualName(key) : "");
  }

  finished(): ParsedList {
    const [first] = this.flaws;
    return first ? { flaw: first } : checkedList(this.skills, this.usualName);
  }

  replace(skills: readonly ListedSkill[]): void {
    this.#earlier.push(this.skills);
    this.skills = skills;
    this.#renaming = "";
  }

  goBack(): void {
    this.#renaming = "";
    this.skills = this.#earlier.pop() ?? this.skills;
  }

  /** Returns the reason if the skill cannot be added. */
  add(typed: string): LocalizedText | undefined {
    const name = tidyName(typed);
    if (!name) return flaw("nothingTyped");
    if (this.skills.length >= MOST_SKILLS) return flaw("full", { limit: MOST_SKILLS });
    if (this.skills.some((skill) => comparableName(this.nameOf(skill)) === comparableName(name)))
      return flaw("sameName", { name });
    const taken = this.skills.map((skill) => skill.key);
    const key = keyFor(name, taken, this.usualName);
    this.replace([...this.skills, { key, name, from: isManualSkill(key) ? "" : ORIGINS.get(key) }]);
    return undefined;
  }

  remove(key: string): void {
    this.replace(this.skills.filter((skill) => skill.key !== key));
  }

  change(key: string, changes: Pick<ListedSkill, "name" | "from" | Use>): void {
    const skills = this.skills.map((skill) => (skill.key === key ? { ...skill, ...changes } : skill));
    // Typing a name is one undo step, however many keystrokes it takes.
    const renaming = "name" in changes ? key : "";
    if (renaming && renaming === this.#renaming) this.skills = skills;
    else this.replace(skills);
    this.#renaming = renaming;
  }

  toggle(key: string, use: Use, target: string): void {
    const targets = this.skills.find((skill) => skill.key === key)?.[use] ?? [];
    this.change(key, {
      [use]: targets.includes(target) ? targets.filter((other) => other !== target) : [...targets, target],
    });
  }
}
