// A table held in memory. It runs the real rules, with the dice that a test names.
import { datedHistory, latestActionOf } from "../../src/rules/characters/history";
import { applyToSessionMarks } from "../../src/rules/sessions/tally";
import "../house/shipped";
import { withRuleChanges } from "../../src/rules/characters/character";
import { isInFullDefense, setupsOf } from "../../src/rules/characters/conditions";
import { heroPoolMax } from "../../src/rules/characters/pools";
import { ratedBy, skillListOf } from "../../src/rules/characters/skills";
import { decide } from "../../src/rules/engine/decide";
import { applyEffects, ofKind, tableRecordsAfter } from "../../src/rules/engine/effects";
import { CHARACTER_DEFAULTS } from "../../src/rules/model/character";
import { NO_TURNS } from "../../src/rules/model/fight";
import { PLAIN_OPTIONS } from "../../src/rules/model/options";
import { applyToStory } from "../../src/rules/story/entries";
import { applyToClocks, clockEffectsIn } from "../../src/rules/scenes/clocks";
import { applyToSceneCount } from "../../src/rules/scenes/scene-count";
import { applyToFight, phaseOf, sideOf, yetToAct } from "../../src/rules/scenes/turns";

export const full = (max) => ({ value: max, max });

function character(kind, name, fields) {
  return {
    uuid: name,
    name,
    img: "",
    kind,
    ...CHARACTER_DEFAULTS,
    skills: {},
    ledger: [],
    holdings: [],
    knacks: [],
    wounds: [],
    ...fields,
  };
}

export function hero(name, skills = {}, fields = {}) {
  const pools = { grit: full(heroPoolMax(skills, "grit")), resolve: full(heroPoolMax(skills, "resolve")) };
  return character("hero", name, { skills, ...pools, chips: 5, defendsAutomatically: false, ...fields });
}

export function mooks(name, heads, fields = {}) {
  return character("mook", name, {
    skills: { shoot: 2, fisticuffs: 2 },
    grit: full(heads),
    resolve: full(heads),
    ...fields,
  });
}

export function antagonist(name, skills, fields = {}) {
  return character("antagonist", name, { skills, grit: full(5), resolve: full(5), ...fields });
}

export function horror(name, skills, fields = {}) {
  return character("horror", name, { skills, grit: full(8), resolve: full(0), ...fields });
}

export function supporting(name, fields = {}) {
  return character("supporting", name, { bystander: true, grit: full(0), resolve: full(0), ...fields });
}

export function pressure(name, rating) {
  return horror(name, {}, { pressure: rating, grit: full(0) });
}

export function knack(id, shape, fields = {}) {
  return { id, name: id, shape, skill: "", situation: "", question: false, casting: false, ...fields };
}

/** The command for a character's own roll: an Overcome unless `fields` says otherwise. */
export function rolls(actor, skill, fields = {}) {
  return { type: "roll", action: "overcome", actor, skill, ...fields };
}

/** A command about a card, as that card was last seen. */
export function on(card, type, fields = {}) {
  return { type, card: card.id, revision: card.revision, ...fields };
}

/** Four faces that add up to `total`. */
export function dice(total) {
  return [0, 1, 2, 3].map((index) => (index < Math.abs(total) ? Math.sign(total) : 0));
}

export const GM = { id: "gm", name: "Gamemaster", isGM: true, owns: () => true, sees: () => true };

export function playerOf(...heroes) {
  const id = `player of ${heroes}`;
  return { id, name: id, isGM: false, owns: (uuid) => heroes.includes(uuid), sees: () => true };
}

export class Game {
  options = { ...PLAIN_OPTIONS };
  scene = 0;
  nextScene = 1;
  connected = [];
  characters = new Map();
  cards = new Map();
  /** The ids of the cards that not every player can see. */
  hidden = new Set();
  refereed = true;
  combat = undefined;
  clockList = [];
  entries = [];
  noted = [];
  marks = [];
  /** Milliseconds. Everything that is played is dated by it. */
  now = Date.UTC(2031, 0, 1);
  facts = new Map();
  zones = { zones: [], crossings: [] };
  features = [];
  /** The characters whose tokens are hidden. */
  lurking = new Set();
  places = {};
  #commands = 0;

  constructor(...characters) {
    for (const one of characters) this.characters.set(one.uuid, one);
  }

  character = (uuid) => (this.characters.has(uuid) ? this.#seen(this.characters.get(uuid)) : undefined);
  characterUnder = (uuid, options) => this.#under(options, this.characters.get(uuid));
  #seen = (stored) => this.#under(this.options, stored);
  #under = (options, stored) => {
    const skillList = skillListOf(options);
    return withRuleChanges(
      options,
      { ...stored, skillList, skills: ratedBy(skillList, stored.skills) },
      this.scene,
      (uuid) => this.characters.get(uuid),
    );
  };
  card = (id) => this.cards.get(id);
  players = () => this.connected;
  waitingCards = () => [...this.cards.values()];
  questions = () => [...this.characters.values()].flatMap(({ history }) => history.questions);
  fights = () => (this.combat ? [this.combat] : []);
  heroes = () => [...this.characters.values()].filter(({ kind }) => kind === "hero").map(this.#seen);
  party = () => this.heroes().filter(({ uuid }) => !this.characters.get(uuid).benched);
  latestAction = (uuid) => latestActionOf(this.characters.get(uuid));
  sessionMark = () => this.marks.at(-1);
  fight = (id) => (this.combat?.id === id ? this.combat : undefined);
  fightOf = (uuid) => (this.combat?.members.includes(uuid) ? this.combat : undefined);
  positions = (one, other) =>
    this.places[one] && this.places[other] ? { map: this.zones, from: this.places[one], to: this.places[other] } : null;
  map = (id = "map") => ({
    id,
    name: id,
    features: this.features,
    zones: this.zones.zones,
    concealed: [...this.lurking],
    shown: [...this.characters.keys()].filter((uuid) => !this.lurking.has(uuid)),
  });
  isHidden = (uuid) => this.lurking.has(uuid);
  clocks = () => this.clockList;
  story = () => this.entries;
  records = () => this.noted;

  startFight(members = [...this.characters.keys()]) {
    const sides = new Set(members.map((uuid) => sideOf(this.character(uuid))));
    this.combat = { ...NO_TURNS, id: "fight", round: 1, members, hasTwoSides: sides.size > 1 };
  }

  nextRound() {
    this.combat = { ...this.combat, round: this.combat.round + 1 };
  }

  wait(minutes) {
    this.now += minutes * 60_000;
  }

  /** A change made outside the rules, as on a sheet. */
  edit(uuid, fields) {
    this.characters.set(uuid, { ...this.characters.get(uuid), ...fields });
  }

  apply(effects) {
    for (const [uuid, before] of this.characters) {
      const after = applyEffects(before, effects);
      this.characters.set(uuid, {
        ...after,
        history: datedHistory(before.history, after.history, this.now, (card) => !this.hidden.has(card)),
      });
    }
    const marks = ofKind(effects, "session").reduce(applyToSessionMarks, this.marks);
    this.marks = marks.map((mark) => ({ ...mark, at: mark.at || this.now }));
    const count = ofKind(effects, "scene").reduce(applyToSceneCount, {
      current: this.scene,
      highest: this.nextScene - 1,
    });
    this.scene = count.current;
    this.nextScene = count.highest + 1;
    for (const { fact, held } of ofKind(effects, "fact")) this.facts.set(fact.id, held ? fact : undefined);
    this.combat &&= ofKind(effects, "turn", "order").reduce(applyToFight, this.combat);
    this.clockList = clockEffectsIn(effects).reduce(applyToClocks, this.clockList);
    const entries = ofKind(effects, "story").reduce(applyToStory, this.entries);
    this.entries = entries.map((entry) => ({ ...entry, at: entry.at || this.now }));
    this.noted = tableRecordsAfter(this.noted, effects);
  }

  attempt(sender, command, ...totals) {
    const rolled = totals.map((total) => (Array.isArray(total) ? total : dice(total)));
    const decision = decide(this, sender, command, `command${++this.#commands}`, rolled);
    if (decision.kind !== "accepted") return decision;
    const documents = new Set(
      decision.effects.map((effect) => effect.actor ?? effect.fight ?? (effect.clock ? "clock" : effect.kind)),
    );
    if (!decision.card && documents.size > 1)
      throw new Error(`${JSON.stringify(command)} changes several documents without a card.`);
    if (decision.card) this.cards.set(decision.card.id, decision.card);
    this.apply(decision.effects);
    return decision;
  }

  /** Gives the card, and fails unless the command is accepted. */
  play(sender, command, ...totals) {
    const decision = this.attempt(sender, command, ...totals);
    if (decision.kind !== "accepted") throw new Error(`${command.type} was not accepted: ${JSON.stringify(decision)}`);
    return decision.card;
  }

  /** Gives the reason for which the command is refused, or what came of it instead. */
  refusal(sender, command) {
    const decision = this.attempt(sender, command);
    return decision.refusal?.reason ?? decision.kind;
  }

  attack(attacker, skill, target, ...totals) {
    return this.play(
      GM,
      { type: "roll", action: "attack", actor: attacker, skill, targets: [target].flat() },
      ...totals,
    );
  }

  /** An attack on a hero that wins by `margin`, whatever the two ratings. */
  hit(attacker, target, margin, skill = "shoot") {
    const card = this.attack(attacker, skill, target, 0);
    const defense = card.answers[0].skills[0];
    const modifier = card.roll.rating - (this.character(target).skills[defense] ?? 0) - margin;
    return this.play(playerOf(target), { type: "defend", card: card.id, actor: target, skill: defense, modifier }, 0);
  }

  /** The GM hands out a Setup. Gives its id. */
  giveSetup(actor, name) {
    this.play(GM, { type: "giveSetup", actor, name });
    return setupsOf(this.character(actor), this).at(-1).id;
  }

  setups = (uuid) => setupsOf(this.character(uuid), this).map(({ name }) => name);
  guarding = (uuid) => isInFullDefense(this.character(uuid), this);
  waiting = () => yetToAct(this.combat, this).map(({ name }) => name);
  phase = () => phaseOf(this.combat, this);
  grit = (uuid) => this.character(uuid).grit.value;
  resolve = (uuid) => this.character(uuid).resolve.value;
  chips = (uuid) => this.character(uuid).chips;
}
