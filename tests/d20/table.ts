// The d20 game at a table held in memory, on the system's real engine.
import { poolsOf } from "../../modules/d20/src/rules/pools";
import { NO_PLAY } from "../../modules/d20/src/rules/state";
import { beingOf } from "../../modules/d20/src/rules/being";
import { contentOf } from "../../modules/d20/src/rules/cards";
import { conditionsOf } from "../../modules/d20/src/rules/conditions";
import { MODULE_ID, useEngine } from "../../modules/d20/src/rules/engine";
import { rule } from "../../modules/d20/src/rules/rule";
import { BLANK_ABILITY, USUAL_SLOTS } from "../../modules/d20/src/rules/sheet";
import { guardDefinition } from "../../src/api/guard-definition";
import { ruleToolkit } from "../../src/api/rule-toolkit";
import { ofKind } from "../../src/rules/engine/effects";
import { addRuleDefinition } from "../../src/rules/engine/registry";
import { optionsFrom } from "../../src/rules/engine/switches";
import { BLANK_CHARACTER } from "../../src/rules/model/character";
import { upNow } from "../../src/rules/scenes/turns";
import { applyToTime } from "../../src/rules/scenes/world-time";
import { waitingList } from "../../src/rules/waiting/list";
import { Game, GM } from "../rules/game";

export { GM };

useEngine(ruleToolkit);
const fail = ({ error }) => {
  throw error;
};
addRuleDefinition({ ...guardDefinition({ id: MODULE_ID, rule }, fail), isGame: true });

export const ability = (fields = {}) => ({ ...BLANK_ABILITY, ...fields });
export const packet = (formula, type = "slashing", rider = false) => ({ formula, type, rider });

/** Its id is its name. */
export const item = (type, name, fields = {}) => ({
  type,
  id: name,
  name,
  img: "",
  modifiers: [],
  abilities: [],
  ...fields,
});

export const gear = (name, fields = {}) =>
  item("gear", name, {
    slot: "none",
    twoHanded: false,
    quantity: 1,
    vehicle: false,
    identified: true,
    bulk: 1,
    capacity: 0,
    ...fields,
  });

export const attack = (formula, fields = {}) =>
  ability({ cost: "attack", aim: "one", method: "attack", skill: "blades", packets: [packet(formula)], ...fields });

export const weapon = (name, formula, fields = {}, gearFields = {}) =>
  gear(name, { slot: "hands", abilities: [attack(formula, fields)], ...gearFields });

export const spell = (name, level, fields, spellFields = {}) =>
  item("spell", name, {
    level,
    spheres: { arcane: true },
    concentration: false,
    ritual: 0,
    upcastFormula: "",
    upcastText: "",
    abilities: [ability(fields)],
    ...spellFields,
  });

function being(kind, name, { numbers, state, ...fields } = {}) {
  const usual = {
    body: 0,
    mind: 0,
    soul: 0,
    spirit: 0,
    fortune: 0,
    vitality: 40,
    mana: 0,
    evasion: 10,
    armor: 10,
    reduction: 0,
  };
  const sheet = {
    level: 1,
    numbers: { ...usual, ...numbers },
    speeds: { walk: 30, fly: 0 },
    training: {},
    slots: USUAL_SLOTS,
    susceptibilities: {},
    items: [],
    ...fields,
  };
  const addOn = {
    sheet,
    state: { ...NO_PLAY, harm: 0, temporary: 0, manaSpent: 0, ...state },
    log: { start: null, entries: [] },
  };
  return { ...BLANK_CHARACTER, uuid: name, name, kind, passive: true, addOn };
}

export const character = (name, fields) => being("hero", name, fields);
export const creature = (name, fields) => being("antagonist", name, fields);

export const command = (act, details = {}) => ({ type: "house", rule: MODULE_ID, act, ...details });

export class D20Table extends Game {
  options = optionsFrom([]);
  time = 0;

  apply(effects) {
    super.apply(effects);
    this.time = ofKind(effects, "time").reduce(applyToTime, this.time);
  }

  /** The GM sends it. Each roll is a face, or the faces of one formula. Gives the card. */
  do(act, details, ...rolls) {
    return this.play(GM, command(act, details), ...rolls.map((faces) => [faces].flat()));
  }

  /** `name` is the item whose first ability is used. Gives the card's content, with its id. */
  use(actor, name, details, ...rolls) {
    const card = this.do("use", { actor, ability: `${name}:0`, ...details }, ...rolls);
    return { id: card.id, ...contentOf(card, "action") };
  }

  /** The reason for the refusal, having checked that nothing changed. */
  refused(act, details, sender = GM) {
    const before = JSON.stringify([[...this.characters], [...this.cards], this.combat, this.time]);
    const reason = this.refusal(sender, command(act, details));
    if (JSON.stringify([[...this.characters], [...this.cards], this.combat, this.time]) !== before)
      return "it changed something";
    return reason.replace("d20.", "");
  }

  undo = ({ id }) => this.play(GM, { type: "undo", card: id });
  endTurn = (actor) => this.play(GM, { type: "endTurn", actor });

  /** With these initiative dice, in the order in which everyone was given to the table. */
  fightWith(...faces) {
    this.startFight();
    return this.do("rollInitiative", { fight: "fight" }, ...faces);
  }

  editAddOn(uuid, part, fields) {
    const { addOn } = this.characters.get(uuid);
    this.edit(uuid, { addOn: { ...addOn, [part]: { ...addOn[part], ...fields } } });
  }

  being = (uuid) => beingOf(this.character(uuid));
  vitality = (uuid) => poolsOf(this.being(uuid)).vitality.value;
  mana = (uuid) => poolsOf(this.being(uuid)).mana.value;
  conditions = (uuid) => conditionsOf(this.being(uuid), this).map(({ name }) => name);
  up = () =>
    upNow(this.combat, this)
      .map(({ name }) => name)
      .join();
  waits = () =>
    waitingList(this)
      .filter(({ card }) => card)
      .map(({ kind, who }) => `${kind} ${who.name}`);
}
