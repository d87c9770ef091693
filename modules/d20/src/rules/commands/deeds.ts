// The small things that a turn is spent on: moving, handling objects, and changing gear.
import type { CommandContext, CommandResult } from "field-manual-1931";
import { type Being, changes, refTo, requireOwn } from "../being";
import { noticeCard, type Words } from "../cards";
import { engine, refuse } from "../engine";
import { bulkIn, bulkOf, containerOf, fitsBeside, gearOf, whyUnwearable, wornBy } from "../gear";
import { paymentFor, turnEnding, requireAble } from "../points";
import type { Cost, Gear } from "../sheet";
import type { Step } from "../state";

/** What no item has to give. */
export const BASIC_DEEDS = { move: "quick", handle: "quick", half: "half" } as const satisfies Record<string, Cost>;
export const BASIC_NAMES = ["move", "handle", "half"] as const;

export interface DeedCommands {
  basic: { actor: string; deed: keyof typeof BASIC_DEEDS };
  wear: { actor: string; item: string; on: boolean };
  /** With no container, it is taken out. */
  pack: { actor: string; item: string; container: string };
}

/** In a fight it costs points, and has a card to undo it by. Outside one, it just happens. */
function perform(context: CommandContext, being: Being, cost: Cost, title: Words, steps: Step[]): CommandResult {
  const { id, table } = context;
  requireAble(being, table);
  if (!table.fightOf(being.uuid))
    return steps.length > 0 ? { effects: changes(being, id, steps) } : engine.refuse("notInFight");
  const payment = paymentFor(being, { cost }, false, table);
  const effects = [
    ...changes(being, `${id}:deed`, [...payment.steps, ...steps]),
    ...turnEnding(being, payment, table, id),
  ];
  const paid = { points: payment.points, isReaction: false };
  return { card: noticeCard(context, [being], { who: refTo(being), title, paid }, effects) };
}

export function basic(context: CommandContext, command: DeedCommands["basic"]): CommandResult {
  const deed = engine.oneOf(command.deed, BASIC_NAMES);
  return perform(context, requireOwn(context, command.actor), BASIC_DEEDS[deed], { key: deed, values: {} }, []);
}

function requireGear(being: Being, id: string): Gear {
  return gearOf(being).find((gear) => gear.id === id) ?? refuse("itemGone", { name: being.name });
}

function requireWearable(being: Being, gear: Gear): void {
  const values = { name: being.name, item: gear.name };
  const reason = whyUnwearable(gear);
  if (reason) refuse(reason, values);
  const worn = wornBy(being);
  if (fitsBeside(worn, gear, being.sheet.slots)) return;
  const others = worn.filter(({ slot }) => slot === gear.slot).map(({ name }) => name);
  if (others.length === 0) refuse("slotTooSmall", values);
  refuse(gear.slot === "hands" && gear.twoHanded ? "needsBothHands" : "slotFull", {
    ...values,
    others: others.join(", "),
  });
}

/** Drawing or stowing what is at hand is a half action. Anything else is handling an object. */
export function costToWear(being: Being, gear: Gear): Cost {
  return gear.slot === "hands" && !containerOf(being, gear) ? "half" : "quick";
}

export function wear(context: CommandContext, command: DeedCommands["wear"]): CommandResult {
  const being = requireOwn(context, command.actor);
  const gear = requireGear(being, command.item);
  const on = Boolean(command.on);
  if (wornBy(being).includes(gear) === on) engine.refuse("alreadyDone");
  if (on) requireWearable(being, gear);
  // What was edited off them, or deleted, must not come back on as room is made.
  const stale = being.state.worn.filter((id) => !wornBy(being).some((worn) => worn.id === id));
  const steps: Step[] = [
    ...stale.map((item): Step => ({ type: "wear", item, on: false })),
    { type: "pack", item: gear.id, container: "" },
    { type: "wear", item: gear.id, on },
  ];
  const keys = gear.slot === "hands" ? { on: "draws", off: "stows" } : { on: "putsOn", off: "takesOff" };
  return perform(
    context,
    being,
    costToWear(being, gear),
    { key: on ? keys.on : keys.off, values: { item: gear.name } },
    steps,
  );
}

function requireRoom(being: Being, gear: Gear, container: Gear): void {
  const values = { item: gear.name, container: container.name };
  if (container.capacity === 0) refuse("notAContainer", values);
  if (gear.vehicle || (gear.capacity > 0 && !container.vehicle)) refuse("cannotBePacked", values);
  const left = Math.max(0, container.capacity - bulkIn(being, container));
  if (bulkOf(gear) > left) refuse("containerFull", { ...values, bulk: bulkOf(gear), left });
}

export function pack(context: CommandContext, command: DeedCommands["pack"]): CommandResult {
  const being = requireOwn(context, command.actor);
  const gear = requireGear(being, command.item);
  const container = command.container ? requireGear(being, command.container) : undefined;
  if (containerOf(being, gear) === container) engine.refuse("alreadyDone");
  if (container) requireRoom(being, gear, container);
  const steps: Step[] = [
    { type: "wear", item: gear.id, on: false },
    { type: "pack", item: gear.id, container: container?.id ?? "" },
  ];
  return perform(context, being, "quick", { key: container ? "packs" : "unpacks", values: { item: gear.name } }, steps);
}
