// The hooks that the system fires for modules. Each tab fires its own, for what its user may see.
import { dequal } from "dequal";
import { HeroData } from "../data/actors/hero";
import { modelOf } from "../data/model";
import { SYSTEM_ID } from "../data/system";
import { isRolling } from "../platform/foundry/dice-show";
import { actorAt } from "../platform/foundry/documents";
import { eventsIn } from "../platform/world/card-events";
import { onTableChange } from "../platform/world/changes";
import { isInView } from "../platform/world/fights";
import { cardData, everyActor } from "../platform/world/models";
import { table } from "../platform/world/table";
import type { CardEvent, RollCause } from "../rules/engine/events";
import { upNow } from "../rules/scenes/turns";
import { type DamageReport, damageReport, resultOf, type RollReport } from "./result";

/** The arguments of `field-manual-1931.<name>`. */
export interface SystemHooks {
  roll: [result: RollReport, message: ChatMessage, details: { cause: RollCause }];
  damage: [hit: DamageReport, message: ChatMessage];
  chips: [change: { actor: Actor; chips: number; change: number }];
  turn: [turn: { combat: Combat; round: number; actors: Actor[] }];
  sceneEnd: [scene: { occasion: "scene" | "act" }, message: ChatMessage];
}

function fire<Name extends keyof SystemHooks>(name: Name, ...args: SystemHooks[Name]): void {
  // Foundry's types accept only the hooks that they know.
  const hooks = Hooks as unknown as { callAll(hook: string, ...args: unknown[]): unknown };
  hooks.callAll(`${SYSTEM_ID}.${name}`, ...args);
}

function fireCardEvent(event: CardEvent, message: ChatMessage): void {
  if (event.type === "sceneEnd") return fire("sceneEnd", { occasion: event.occasion }, message);
  const result = resultOf(message);
  if (event.type === "roll") {
    if (result) fire("roll", result, message, { cause: event.cause });
    return;
  }
  const hit = damageReport(event);
  // A player sees what a hidden attack did to their own hero. A GM owns everyone, but not every roll is theirs to see.
  if (result || (!game.user.isGM && hit.actor?.isOwner)) fire("damage", hit, message);
}

/** A roll waits for its dice to land. Anything else also waits for its effects, so that listeners find them applied. */
function isDue(event: CardEvent, card: string): boolean {
  return !isRolling(card) && (event.type === "roll" || !cardData(card)?.pending.length);
}

function watchCards(): void {
  let waiting: { card: string; event: CardEvent }[] = [];
  const note = (message: ChatMessage, options: unknown): void => {
    for (const event of eventsIn(options)) waiting.push({ card: message.id ?? "", event });
  };
  Hooks.on("createChatMessage", (message, options) => note(message, options));
  Hooks.on("updateChatMessage", (message, _changes, options) => note(message, options));
  onTableChange(() => {
    const due = waiting.filter(({ card, event }) => isDue(event, card));
    waiting = waiting.filter((entry) => !due.includes(entry));
    for (const { card, event } of due) {
      const message = game.messages.get(card);
      if (message) fireCardEvent(event, message);
    }
  });
}

/** It watches the actors, not the cards, so that a change made on a sheet or by a macro counts too. */
function watchChips(): void {
  const known = new Map<string, number>();
  const note = (actor: Actor): void => {
    const hero = actor.pack ? undefined : modelOf(actor, HeroData);
    if (!hero) return;
    const { chips, benched } = hero;
    // An unlinked token starts with the chips of the actor that it is a copy of.
    const before = known.get(actor.uuid) ?? known.get(`Actor.${actor.id}`) ?? chips;
    known.set(actor.uuid, chips);
    if (chips !== before && (!benched || actor.visible)) fire("chips", { actor, chips, change: chips - before });
  };
  Hooks.once("ready", () => {
    for (const actor of everyActor()) known.set(actor.uuid, modelOf(actor, HeroData)?.chips ?? 0);
  });
  Hooks.on("createActor", note);
  Hooks.on("updateActor", note);
}

interface Turn {
  round: number;
  /** Those who may act, and whom this user can see in the tracker. */
  up: string[];
}

function currentTurns(): Map<Combat, Turn> {
  const turns = new Map<Combat, Turn>();
  for (const combat of game.combats) {
    const fight = table.fight(combat.id ?? "");
    if (!fight) continue;
    const up = upNow(fight, table).map(({ uuid }) => uuid);
    turns.set(combat, { round: fight.round, up: up.filter((uuid) => isInView(combat, uuid)) });
  }
  return turns;
}

function watchTurns(): void {
  // Unset until the first look, so that a fight which was under way before this tab opened fires nothing.
  let known: Map<Combat, Turn> | undefined;
  onTableChange(() => {
    const before = known;
    known = currentTurns();
    for (const [combat, turn] of known) {
      if (!before || dequal(before.get(combat), turn)) continue;
      fire("turn", { combat, round: turn.round, actors: turn.up.flatMap((uuid) => actorAt(uuid) ?? []) });
    }
  });
}

export function registerHooks(): void {
  watchCards();
  watchChips();
  watchTurns();
}
