import { type Data, getProperty } from "../../shared/objects";
import { CONFIG } from "./config";
import { refuse } from "./guards";

interface Term {
  sign: number;
  number: number;
  /** Absent for a plain number. */
  denomination?: string;
  results: { result: number; active: boolean }[];
  /** For `cs>=N`: the result is the number of dice that show N or more. */
  successThreshold?: number;
  /** For `{…}kh` or `{…}kl`: the terms between the braces. */
  pool?: Term[];
  keep?: string;
}

interface RollData {
  class: string;
  formula: string;
  options: Data;
  terms: Term[];
  evaluated: boolean;
}

function parseTerm(text: string, formula: string): Term {
  const [, signs = "", body = ""] = text.match(/^([+-]*)(.*)$/) ?? [];
  const sign = signs.replaceAll("+", "").length % 2 === 0 ? 1 : -1;
  const [, members, keep] = body.match(/^\{(.+)\}(kh|kl)$/) ?? [];
  if (members)
    return { sign, number: 0, results: [], keep, pool: members.split(",").map((member) => parseTerm(member, formula)) };
  const [, number, denomination, successThreshold] = body.match(/^(\d+)?(?:d(f|[1-9]\d*)(?:cs>=(\d+))?)?$/i) ?? [];
  if (!number && !denomination) refuse(`The preview cannot roll "${formula}".`);
  return {
    sign,
    number: Number(number ?? 1),
    denomination: denomination?.toLowerCase(),
    results: [],
    ...(successThreshold && { successThreshold: Number(successThreshold) }),
  };
}

function parse(formula: string): Term[] {
  return formula
    .replaceAll(" ", "")
    .split(/(?<=\w)(?=[+-])/)
    .map((text) => parseTerm(text, formula));
}

function diceIn(terms: Term[]): Term[] {
  return terms.flatMap((term) => (term.pool ? diceIn(term.pool) : [term])).filter(({ denomination }) => denomination);
}

function rollDie(denomination: string): number {
  const face = (faces: number): number => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
  return denomination === "f" ? face(3) - 2 : face(Number(denomination));
}

function valueOf({ number, denomination, results, successThreshold, pool, keep }: Term): number {
  if (pool) return keep === "kh" ? Math.max(...pool.map(valueOf)) : Math.min(...pool.map(valueOf));
  if (!denomination) return number;
  if (successThreshold) return results.filter(({ result }) => result >= successThreshold).length;
  return results.reduce((sum, { result }) => sum + result, 0);
}

/** Sums of dice and whole numbers, such as `4dF + 3`, `7d10cs>=6` or `{4dF,4dF}kh`. */
export class Roll {
  readonly formula: string;
  _evaluated = false;
  #terms: Term[];

  constructor(
    formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this.formula = formula.replace(/@([\w.]+)/g, (_match, path: string) => String(getProperty(data, path)));
    this.#terms = parse(this.formula);
  }

  static fromData(data: RollData): Roll {
    const RollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!RollClass) return refuse(`The roll class ${data.class} is not in CONFIG.Dice.rolls.`);
    const roll = new RollClass(data.formula, {}, data.options);
    roll.#terms = data.terms;
    roll._evaluated = data.evaluated;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json));
  }

  get dice(): (Term & { total: number; values: number[] })[] {
    return diceIn(this.#terms).map((term) => ({
      ...term,
      total: valueOf(term),
      values: term.results.map(({ result }) => result),
    }));
  }

  get total(): number | undefined {
    return this._evaluated ? this.#terms.reduce((sum, term) => sum + term.sign * valueOf(term), 0) : undefined;
  }

  async evaluate(): Promise<this> {
    if (this._evaluated) refuse("A roll can be evaluated only once.");
    // Foundry rolls asynchronously, so a caller that does not await must not find a total.
    await Promise.resolve();
    for (const { number, denomination, results } of diceIn(this.#terms)) {
      while (denomination && results.length < number) results.push({ result: rollDie(denomination), active: true });
    }
    this._evaluated = true;
    return this;
  }

  toJSON(): RollData & { total?: number } {
    const { formula, options, total } = this;
    return { class: this.constructor.name, formula, options, terms: this.#terms, total, evaluated: this._evaluated };
  }
}
