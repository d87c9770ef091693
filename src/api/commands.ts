// The calls of game.system.api that give a promise.
import { startKnack } from "../features/actions/use-knack";
import { closeSession, endSceneOrAct, startSession } from "../features/party/commands";
import { rollPressure } from "../features/pressure/roll";
import { startFight } from "../features/turns/start-fight";
import { announceScene } from "../features/zones/announce";
import { CONCEDING } from "../house-rules/conceding/rule";
import { POPCORN } from "../house-rules/popcorn/rule";
import { localize } from "../platform/foundry/localize";
import { warn } from "../platform/foundry/notifications";
import { send } from "../platform/referee";
import { characterOf, table } from "../platform/world/table";
import type { RequestTerms } from "../rules/model/card";
import type { Command, RollCommand } from "../rules/model/command";
import type { Chase, ClockSpec } from "../rules/model/scene";
import type { AskOption } from "../ui/apps/dialogs";
import { typedStakes } from "../ui/format/stakes";
import { checkPlayable, startRoll } from "../ui/roll-panel";
import { attacksOn, defendsAgainst } from "../ui/roll-panel/answering";
import { type Named, setups } from "./queries";

export type PostedCard = Promise<ChatMessage | null>;

interface RollOptions extends Partial<Omit<RollCommand, "actor" | "skill" | "targets" | "helpers" | "prompt">> {
  targets?: Actor[];
  helpers?: Actor[];
}

/** Macros may name a Knack, a Setup or a clock, or give its id. */
function idAmong(things: readonly Named[] | undefined, idOrName: string | undefined): string | undefined {
  return things?.find(({ name }) => name === idOrName)?.id ?? idOrName;
}

export function uuidsOf(actors: Actor[] | undefined): string[] | null {
  const list = [actors ?? []].flat();
  return list.every(checkPlayable) ? list.map(({ uuid }) => uuid) : null;
}

async function sendChecked(command: Command): ReturnType<typeof send> {
  // JSON would turn these into null on the way to the referee.
  const hasBadNumber = Object.values(command).some((value) => typeof value === "number" && !Number.isFinite(value));
  if (!hasBadNumber) return send(command);
  warn(localize("Refusal.notANumber"));
  return null;
}

/** Sends a command about one actor, and gives the card that it made. */
async function cardFor(actor: Actor, command: (uuid: string) => Command): PostedCard {
  return checkPlayable(actor) ? ((await sendChecked(command(actor.uuid)))?.message ?? null) : null;
}

/** The same for a command that makes no card: true if it was carried out. */
async function doneFor(actor: Actor, command: (uuid: string) => Command): Promise<boolean> {
  return checkPlayable(actor) && (await sendChecked(command(actor.uuid))) !== null;
}

async function roll(actor: Actor, skill: string, options?: RollOptions): PostedCard {
  const { action, difficulty, plusOne, modifier, pool, against, name, setup, knack, choices, intent, faces } =
    options ?? {};
  const targets = uuidsOf(options?.targets);
  const helpers = targets && uuidsOf(options?.helpers);
  if (!targets || !helpers) return null;
  return cardFor(actor, (uuid) => {
    const extras = { setup: idAmong(setups(actor), setup), knack: idAmong(characterOf(actor)?.knacks, knack) };
    const declaration = { actor: uuid, skill, plusOne, modifier, choices, faces, ...extras };
    const attacks = action === "defend" ? attacksOn(uuid) : [];
    const attack = attacks.findLast((each) => defendsAgainst(declaration, each)) ?? attacks.at(-1);
    if (attack) return { type: "defend", card: attack.id, ...declaration };
    const targeting = { action: action ?? (targets.length > 0 ? "attack" : "overcome"), targets, pool, against };
    return { type: "roll", ...declaration, ...targeting, difficulty, name, intent, helpers };
  });
}

async function requestRoll(
  actors: Actor[],
  terms?: Partial<RequestTerms> & {
    reason?: string;
    reaction?: boolean;
    anyOne?: boolean;
    prize?: string;
    price?: string;
  },
): PostedCard {
  const heroes = uuidsOf(actors);
  if (!heroes) return null;
  const { skill, difficulty, relative, reason, reaction, anyOne } = terms ?? {};
  const prize = typedStakes(String(terms?.prize ?? ""), false, reason).stakes;
  const price = typedStakes(String(terms?.price ?? ""), true, reason).stakes;
  const sent = await sendChecked({
    type: "requestRoll",
    heroes,
    skill,
    difficulty,
    relative,
    reason,
    reaction,
    anyOne,
    prize,
    price,
  });
  return sent?.message ?? null;
}

async function onClock(type: "tickClock" | "untickClock" | "removeClock", clock: string): Promise<boolean> {
  return (await send({ type, clock: idAmong(table.clocks(), clock) ?? "" })) !== null;
}

async function announce(given?: Scene): PostedCard {
  const scene = given ?? game.scenes.current;
  if (scene) return announceScene(scene);
  warn(localize("Refusal.noScene"));
  return null;
}

export const commands = {
  roll,
  openRoll: (actor: Actor, skill: string): Promise<void> => startRoll(actor, skill),
  requestRoll,
  askForHelp: (actor: Actor, skill: string): PostedCard =>
    cardFor(actor, (uuid) => ({ type: "askForHelp", actor: uuid, skill })),
  rollPressure: async (pressure: Actor, heroes?: Actor[]): PostedCard => {
    const targets = heroes && uuidsOf(heroes);
    return targets !== null && checkPlayable(pressure) ? rollPressure(pressure.uuid, targets) : null;
  },

  useKnack: (actor: Actor, knack: string, question?: string): PostedCard =>
    cardFor(actor, (uuid) => ({
      type: "useKnack",
      actor: uuid,
      knack: idAmong(characterOf(actor)?.knacks, knack) ?? "",
      question,
    })),
  showKnack: (actor: Actor, knack: string): PostedCard =>
    cardFor(actor, (uuid) => ({
      type: "showKnack",
      actor: uuid,
      knack: idAmong(characterOf(actor)?.knacks, knack) ?? "",
    })),
  openKnack: async (actor: Actor, knack: string): Promise<void> => {
    if (checkPlayable(actor)) await startKnack(actor, idAmong(characterOf(actor)?.knacks, knack) ?? "");
  },
  workRitual: (actor: Actor): PostedCard => cardFor(actor, (uuid) => ({ type: "workRitual", actor: uuid })),
  fullDefense: (actor: Actor): PostedCard => cardFor(actor, (uuid) => ({ type: "fullDefense", actor: uuid })),
  concede: (actor: Actor, terms: string): PostedCard =>
    cardFor(actor, (uuid) => CONCEDING.command("concede", { actor: uuid, terms })),

  giveSetup: (actor: Actor, name: string): Promise<boolean> =>
    doneFor(actor, (uuid) => ({ type: "giveSetup", actor: uuid, name })),
  removeSetup: (actor: Actor, setup: string): Promise<boolean> =>
    doneFor(actor, (uuid) => ({ type: "removeSetup", actor: uuid, setup: idAmong(setups(actor), setup) ?? "" })),

  startFight: (asking?: AskOption): Promise<Combat | null> => startFight(asking),
  endTurn: (actor: Actor): Promise<boolean> => doneFor(actor, (uuid) => ({ type: "endTurn", actor: uuid })),
  unmarkTurn: (actor: Actor): Promise<boolean> => doneFor(actor, (uuid) => ({ type: "unmarkTurn", actor: uuid })),
  pickNext: (actor: Actor): Promise<boolean> => doneFor(actor, (uuid) => POPCORN.command("pick", { actor: uuid })),
  announceScene: announce,

  async addClock(
    name: string,
    size = 4,
    options?: Pick<ClockSpec, "secret" | "eachRound" | "lasting" | "captions">,
  ): Promise<boolean> {
    const { secret, eachRound, lasting, captions } = options ?? {};
    return (
      (await sendChecked({
        type: "addClock",
        name,
        size,
        secret,
        eachRound,
        lasting,
        captions: captions && [captions].flat(),
      })) !== null
    );
  },
  async startChase(
    name: string,
    options?: { size?: number } & Partial<Pick<Chase, "lead" | "fleeing">>,
  ): Promise<boolean> {
    const { size = 5, lead = 2, fleeing = false } = options ?? {};
    return (
      (await sendChecked({ type: "addClock", name, size, chase: { rival: name, lead, fleeing, ticks: [] } })) !== null
    );
  },
  tickClock: (clock: string): Promise<boolean> => onClock("tickClock", clock),
  untickClock: (clock: string): Promise<boolean> => onClock("untickClock", clock),
  removeClock: (clock: string): Promise<boolean> => onClock("removeClock", clock),

  giveChips: (actor: Actor, amount = 1, reason = ""): Promise<boolean> =>
    doneFor(actor, (uuid) => ({ type: "giveChips", actor: uuid, amount, reason })),
  startSession,
  closeSession,
  endScene: (asking?: AskOption): PostedCard => endSceneOrAct("endScene", asking),
  endAct: (asking?: AskOption): PostedCard => endSceneOrAct("endAct", asking),
};
