// Opens each sheet, then plays one private attack through the referee.
import { documentTypes } from "../../../system.json";
import { Setting } from "../../data/settings/setting";
import { localize, localizeRefusal } from "../../platform/foundry/localize";
import { deliver } from "../../platform/referee/deliver";
import { formatProblem } from "../../platform/world/format";
import { cardData, characterData } from "../../platform/world/models";
import { skillList, table } from "../../platform/world/table";
import { skillLike } from "../../rules/characters/skills";
import { NUMBER_LIMIT } from "../../rules/engine/input";
import type { RollCard } from "../../rules/model/card";
import { CHIPS_PER_SESSION } from "../../rules/model/character";
import type { Command } from "../../rules/model/command";
import { damageTo } from "../../rules/rolls/roll-card";
import { type Check, eventually, fail } from "./check";
import { trySheet } from "./files";
import { createTestDocument, deleteTestDocuments } from "./test-documents";

/** A bonus that no dice can cancel, so that the attack always hits. The target has enough Grit to survive it. */
const SURE_HIT = 20;
const GRIT = NUMBER_LIMIT;

const SYSTEM_DATA: Record<string, Record<string, unknown>> = {
  hero: { benched: true, chips: CHIPS_PER_SESSION },
  antagonist: { secret: true, grit: { value: GRIT, max: GRIT } },
};

/** A browser's first hit comes with an explanation. The test restores this setting, so that the GM still gets it. */
const lessons = new Setting<Record<string, unknown>>("lessons", {}, { scope: "client" });

async function execute(command: Command): Promise<string> {
  const reply = await deliver({ id: foundry.utils.randomID(), command, privacy: "self" });
  return "refusal" in reply ? fail(localizeRefusal(reply.refusal)) : (reply.card ?? "");
}

class TestFight {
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
    this.#actors.set(
      type,
      await createTestDocument<Actor>(Actor.implementation, type, SYSTEM_DATA[type] ?? { secret: true }),
    );
    await trySheet(this.#actor(type));
  }

  /** Waits until `holds` is true of the card, its effects have been applied, and it renders. */
  async #expectCard(holds: (card: RollCard) => boolean): Promise<void> {
    await eventually(
      () => !!this.#card && holds(this.#card) && cardData(this.#cardId)?.pending.length === 0,
      () => localize("SelfTest.noCard"),
    );
    const isDrawn = async (): Promise<boolean> =>
      !!(await game.messages.get(this.#cardId)?.renderHTML())?.querySelector(".fm-answer");
    await eventually(isDrawn, () => localize("SelfTest.notDrawn"));
  }

  /** Checks the Grit and chips stored on the actors, rather than the card's account of them. */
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
    this.#cardId = await execute({
      type: "roll",
      action: "attack",
      actor,
      targets,
      // A house rule may forbid shooting.
      skill: skillList().skills.find((skill) => skill !== skillLike(skillList(), "shoot")) ?? "",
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
    await execute({ type: "reroll", card: this.#cardId, actor: this.#actor("hero").uuid });
    await this.#expectCard(({ roll }) => roll.reroll.length > 0);
    await this.hit(1);
  }

  async undo(): Promise<void> {
    await execute({ type: "undo", card: this.#cardId });
    await this.#expectCard(({ state }) => state === "undone");
    await this.#expectStored(0, 0);
  }
}

function checkFormat(): void {
  const problem = formatProblem();
  if (problem) fail(problem);
}

export function playChecks(): Check[] {
  const fight = new TestFight();
  const lessonsBefore = lessons.get();
  const format: Check = { label: localize("SelfTest.format"), run: checkFormat };
  const sheet = (documentName: string, type: string, run: Check["run"]): Check => ({
    label: localize("SelfTest.sheet", { name: game.i18n.localize(`TYPES.${documentName}.${type}`) }),
    needs: format,
    run,
  });
  const roll: Check = { label: localize("SelfTest.roll"), needs: format, run: () => fight.roll() };
  return [
    format,
    ...Object.keys(documentTypes.Actor).map((type) => sheet("Actor", type, () => fight.actorSheet(type))),
    ...Object.keys(documentTypes.Item).map((type) =>
      sheet("Item", type, async () => trySheet(await createTestDocument<Item>(Item.implementation, type, {}))),
    ),
    roll,
    { label: localize("SelfTest.hit"), needs: roll, run: () => fight.hit() },
    { label: localize("SelfTest.reroll"), needs: roll, run: () => fight.reroll() },
    { label: localize("SelfTest.undo"), needs: roll, run: () => fight.undo() },
    {
      label: localize("SelfTest.tidy"),
      needs: format,
      run: () => deleteTestDocuments().finally(() => lessons.set(lessonsBefore)),
    },
  ];
}
