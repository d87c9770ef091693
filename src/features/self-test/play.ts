// Opens each sheet, then plays one private attack through the referee.
import { documentTypes } from "../../../system.json";
import { Setting } from "../../data/settings/setting";
import { localize, localizeRefusal } from "../../platform/foundry/localize";
import { deliver } from "../../platform/referee";
import { formatProblem } from "../../platform/world/format";
import { cardData, characterData } from "../../platform/world/models";
import { table } from "../../platform/world/table";
import { skillListOf } from "../../rules/characters/skills";
import { NUMBER_LIMIT } from "../../rules/engine/input";
import type { RollCard } from "../../rules/model/card";
import { CHIPS_PER_SESSION } from "../../rules/model/character";
import type { Command } from "../../rules/model/command";
import { damageTo } from "../../rules/rolls/roll-card";
import { type Check, eventually, fail } from "./check";
import { trySheet } from "./files";
import { makeProp, removeProps } from "./props";

/** More than the dice can make up, so that the attack always hits; and the target can take it. */
const SURE_HIT = 20;
const GRIT = NUMBER_LIMIT;

const SYSTEMS: Record<string, object> = {
  hero: { benched: true, chips: CHIPS_PER_SESSION },
  antagonist: { secret: true, grit: { value: GRIT, max: GRIT } },
};

/** The first hit that a browser sees explains itself, and this one should not use that up. */
const lessons = new Setting<object>("lessons", {}, { scope: "client" });

async function order(command: Command): Promise<string> {
  const reply = await deliver({ id: foundry.utils.randomID(), command, privacy: "self" });
  return "refusal" in reply ? fail(localizeRefusal(reply.refusal)) : (reply.card ?? "");
}

class Rehearsal {
  readonly #actors = new Map<string, Actor>();
  #cardId = "";

  #actor(type: string): Actor {
    return this.#actors.get(type) ?? fail(localize("SelfTest.noActor", { type }));
  }

  get #card(): RollCard | undefined {
    const card = table.card(this.#cardId);
    return card?.type === "roll" ? card : undefined;
  }

  async actorSheet(type: string): Promise<void> {
    this.#actors.set(type, await makeProp<Actor>(Actor.implementation, type, SYSTEMS[type] ?? { secret: true }));
    await trySheet(this.#actor(type));
  }

  /** The card is settled, is drawn, and is as the last command should have left it. */
  async #expectCard(holds: (card: RollCard) => boolean): Promise<void> {
    await eventually(
      () => !!this.#card && holds(this.#card) && cardData(this.#cardId)?.pending.length === 0,
      () => localize("SelfTest.noCard"),
    );
    const isDrawn = async (): Promise<boolean> =>
      !!(await game.messages.get(this.#cardId)?.renderHTML())?.querySelector(".fm-answer");
    await eventually(isDrawn, () => localize("SelfTest.notDrawn"));
  }

  /** As stored on the actors, not as the card would have it. */
  async #expectStored(damage: number, spent: number): Promise<void> {
    const stored = (type: string): { grit: { value: number }; chips: number } | undefined =>
      characterData(this.#actor(type))?.toCharacter();
    const found = (): { grit: number; chips: number } => ({
      grit: stored("antagonist")?.grit.value ?? NaN,
      chips: stored("hero")?.chips ?? NaN,
    });
    const due = { dueGrit: GRIT - damage, dueChips: CHIPS_PER_SESSION - spent };
    await eventually(
      () => found().grit === due.dueGrit && found().chips === due.dueChips,
      () => localize("SelfTest.wrongSums", { ...found(), ...due }),
    );
  }

  async roll(): Promise<void> {
    const actor = this.#actor("hero").uuid;
    const targets = [this.#actor("antagonist").uuid];
    this.#cardId = await order({
      type: "roll",
      action: "attack",
      actor,
      targets,
      skill: skillListOf(table.options).skills[0] ?? "",
      pool: "grit",
      modifier: SURE_HIT,
    });
    await this.#expectCard(({ roll, answers }) => roll.dice.length > 0 && answers.every((response) => response.roll));
  }

  async hit(spent = 0): Promise<void> {
    const card = this.#card;
    const response = card?.answers[0] ?? fail(localize("SelfTest.noCard"));
    const damage = card ? damageTo(card, response) : 0;
    // A house rule may let the attack miss, or keep its damage somewhere other than the pool.
    if (damage === 0 && table.options.house.length === 0) fail(localize("SelfTest.noCard"));
    await this.#expectStored(response.hit?.diverted ? 0 : damage, spent);
  }

  async reroll(): Promise<void> {
    await order({ type: "reroll", card: this.#cardId, actor: this.#actor("hero").uuid });
    await this.#expectCard(({ roll }) => roll.reroll.length > 0);
    await this.hit(1);
  }

  async undo(): Promise<void> {
    await order({ type: "undo", card: this.#cardId });
    await this.#expectCard(({ state }) => state === "undone");
    await this.#expectStored(0, 0);
  }
}

export function playChecks(): Check[] {
  const rehearsal = new Rehearsal();
  const taught = lessons.get();
  const format: Check = { label: localize("SelfTest.format"), run: () => formatProblem() && fail(formatProblem()) };
  const sheet = (documentName: string, type: string, run: Check["run"]): Check => ({
    label: localize("SelfTest.sheet", { name: game.i18n.localize(`TYPES.${documentName}.${type}`) }),
    needs: format,
    run,
  });
  const roll: Check = { label: localize("SelfTest.roll"), needs: format, run: () => rehearsal.roll() };
  return [
    format,
    ...Object.keys(documentTypes.Actor).map((type) => sheet("Actor", type, () => rehearsal.actorSheet(type))),
    ...Object.keys(documentTypes.Item).map((type) =>
      sheet("Item", type, async () => trySheet(await makeProp<Item>(Item.implementation, type, {}))),
    ),
    roll,
    { label: localize("SelfTest.hit"), needs: roll, run: () => rehearsal.hit() },
    { label: localize("SelfTest.reroll"), needs: roll, run: () => rehearsal.reroll() },
    { label: localize("SelfTest.undo"), needs: roll, run: () => rehearsal.undo() },
    { label: localize("SelfTest.tidy"), needs: format, run: () => removeProps().finally(() => lessons.set(taught)) },
  ];
}
