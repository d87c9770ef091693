// What one user's tab shows when they choose a command. It may be out of date.
import { rollableSkills } from "../../src/rules/characters/character";
import { setupsOf } from "../../src/rules/characters/conditions";
import { actorsOf } from "./actors";
import type { SeededChoices } from "./seeded-choices";
import type { Tab } from "./tab";

const CARDS_IN_SIGHT = 25;
/** Each counts only while its house rule is on. */
const HOUSE_CHOICES = [{ advantage: "yes" }, { disadvantage: "yes" }, { approach: "boldly" }, { explosive: "yes" }];

export class UserView {
  readonly table;
  readonly game;
  readonly #actors;

  constructor(
    private readonly tab: Tab,
    readonly chance: SeededChoices,
    /** The user also picks characters that are not theirs. */
    private readonly usesAnyActor: boolean,
  ) {
    this.table = tab.system.table;
    this.game = tab.game;
    this.#actors = actorsOf(tab).filter((actor) => actor.prototypeToken.actorLink || actor.isToken);
  }

  #uuids(test): string[] {
    return this.#actors.filter(test).map(({ uuid }) => uuid);
  }

  isMine = (uuid: string): boolean => this.usesAnyActor || this.#uuids(({ isOwner }) => isOwner).includes(uuid);
  hero = (): string => this.chance.pick(this.#uuids(({ system }) => system.kind === "hero"));
  enemy = (): string => this.chance.pick(this.#uuids(({ system }) => system.kind !== "hero"));
  anyone = (): string => (this.chance.odds(0.6) ? this.hero() : this.enemy());
  pressure = (): string => this.#uuids(({ system }) => system.form === "pressure")[0];
  heroes = (most: number): string[] => Array.from({ length: this.chance.between(1, most) }, this.hero);
  skill = (uuid: string): string => this.chance.pick(rollableSkills(this.table.character(uuid)));
  setup = (uuid: string): string | undefined => this.chance.pick(setupsOf(this.table.character(uuid), this.table))?.id;
  clocksNamed = (...names: string[]) => this.table.clocks().filter(({ name }) => names.includes(name));
  clock = (...names: string[]): string | undefined => this.chance.pick(this.clocksNamed(...names))?.id;
  isOffered = (command): boolean => !this.usesAnyActor && !this.tab.system.whyRefused(command);
  waiting = () => this.tab.system.waitingList(this.table);
  question = () => this.chance.pick(this.tab.system.openQuestions());
  fight = () => this.table.fight(this.tab.game.combat?.id);

  mine(): string {
    if (this.usesAnyActor) return this.anyone();
    if (!this.tab.game.user.isGM) return this.#uuids(({ isOwner }) => isOwner)[0] ?? this.hero();
    return this.chance.odds(0.9) ? this.enemy() : this.hero();
  }

  get recentCards() {
    return this.tab.game.messages.contents.slice(-CARDS_IN_SIGHT).flatMap(({ id }) => this.table.card(id) ?? []);
  }

  /** A recent card of one of these types, whose data passes the test. */
  card(types: string, test = (card) => Boolean(card)) {
    const recent = this.tab.game.messages.contents.slice(-CARDS_IN_SIGHT);
    const message = this.chance.pick(
      recent.filter(({ type, system }) => types.split(" ").includes(type) && test(system)),
    );
    return message && this.table.card(message.id);
  }

  /** A card's id and revision, as its buttons send them. Sometimes the revision is out of date. */
  cardFields({ id, revision }) {
    return { card: id, revision: revision > 0 && this.chance.odds(0.15) ? revision - 1 : revision };
  }

  declaration(uuid: string, skill = this.skill(uuid)) {
    const { odds, between } = this.chance;
    const character = this.table.character(uuid);
    const knack = character.knacks.find((each) => each.skill === skill);
    return {
      actor: uuid,
      skill,
      plusOne: character.kind === "hero" && odds(0.35),
      modifier: odds(0.2) ? between(-2, 3) : 0,
      setup: odds(0.7) ? this.setup(uuid) : undefined,
      knack: odds(0.5) ? knack?.id : undefined,
      choices: odds(0.3) ? this.chance.pick(HOUSE_CHOICES) : undefined,
    };
  }
}
