// The card of an attack, an ability or a spell: from its targets to their Vitality.
import type { Block, HouseCard, HouseCardView } from "field-manual-1931";
import type { Action, Casting, Outcome } from "../rules/cards";
import { MODULE_ID } from "../rules/engine";
import type { Rolled } from "../rules/formula";
import type { PacketTaken } from "../rules/harm";
import { lands } from "../rules/resolve";
import { press, toolkit } from "../system";
import { conditionText } from "./abilities";
import { diceOf, dueBlocks, paidText, totalsOf } from "./rolls";
import { checkName, joined, say, sayCount, signed, skillName } from "./words";

type Tone = NonNullable<Block["result"]>["tone"];

function packetLine({ type, rolled, steps }: PacketTaken): string {
  const changes = steps.map(({ key, change }) => `${signed(change)} ${say(`Harm.${key}`)}`);
  return `${[`${rolled} ${say(`Damage.${type}`)}`, ...changes].join(", ")}.`;
}

function headlineOf(action: Action, outcome: Outcome): string {
  const { result, critical, harm, healed } = outcome;
  const isRolled = action.ability.method !== "automatic";
  const verdict = isRolled && say(`Result.${critical ? `${result}Critical` : result}`);
  const landed = lands(outcome);
  const effects = [
    harm && say("Result.damage", { amount: harm.total }),
    landed && action.healing && say("Ability.heals", { amount: healed }),
    landed && action.temporary && say("Ability.temporary", { amount: action.temporary.total }),
  ].filter(Boolean);
  const what = effects.length > 0 ? effects.join(", ") : landed && action.ability.condition.trim();
  return [verdict, what].filter(Boolean).join(": ") || say("Result.done");
}

function toneOf({ result, critical }: Outcome): Tone {
  if (critical) return "style";
  const tones: Partial<Record<Outcome["result"], Tone>> = { miss: "failure", glancing: "tie", resisted: "tie" };
  return tones[result] ?? "success";
}

function linesOf(action: Action, outcome: Outcome): string[] {
  const { harm, absorbed, isDying, who } = outcome;
  const condition = lands(outcome) && conditionText(action.ability);
  const isExplained = harm && (harm.packets.length > 1 || harm.packets.some(({ steps }) => steps.length > 0));
  return [
    ...(isExplained ? harm.packets.map(packetLine) : []),
    harm && absorbed > 0 && say("Result.absorbed", { absorbed, rest: harm.total - absorbed }),
    condition && say("Result.condition", { condition }),
    isDying && say("Result.dying", { name: who.name }),
  ].flatMap((line) => line || []);
}

function outcomeBlock(action: Action, outcome: Outcome): Block {
  const { defense, ability } = action;
  const says =
    ability.method === "attack"
      ? say("Result.against", { defense: defense ? skillName(defense) : say("Result.armor") })
      : "";
  return {
    who: { ...outcome.who, says: defense && ability.method === "defense" ? checkName(defense, action.dc) : says },
    ...(outcome.roll && { dice: diceOf(outcome.roll) }),
    result: { tone: toneOf(outcome), headline: headlineOf(action, outcome), lines: linesOf(action, outcome) },
  };
}

function rolledText({ formula, faces, total }: Rolled): string {
  return faces.length > 0 ? say("Result.rolled", { formula, faces: faces.join(", "), total }) : String(total);
}

function amountsBlock({ packets, healing, temporary }: Action): Block {
  const facts = [
    ...packets.map((packet) => ({ label: say(`Damage.${packet.type}`), text: rolledText(packet) })),
    ...(healing ? [{ label: say("Ability.healing"), text: rolledText(healing) }] : []),
    ...(temporary ? [{ label: say("Number.temporary"), text: rolledText(temporary) }] : []),
  ];
  return facts.length > 0 ? { facts } : {};
}

export function castingTexts({ level, upcast, mana, isOvercast, concentration, ritualMinutes }: Casting): string[] {
  return [
    say(upcast > 0 ? "Spell.upcastTo" : "Spell.level", { level }),
    say("Spell.mana", { mana }),
    ...(ritualMinutes > 0 ? [say("Spell.ritualOf", { time: sayCount("Time.minutes", ritualMinutes) })] : []),
    ...(isOvercast ? [say("Spell.overcast")] : []),
    ...(concentration ? [say("Spell.concentration")] : []),
  ];
}

function ritualBlocks(card: HouseCard, { casting }: Action): Block[] {
  if (!casting || casting.ritualEnds === null || card.state !== "open") return [];
  const label = say("Spell.finish", { time: sayCount("Time.minutes", casting.ritualMinutes) });
  const finish = { ...press("finishRitual", { card: card.id }), label, primary: true, icon: "clock" };
  return [{ text: say("Spell.underWay"), buttons: toolkit().offered({ id: MODULE_ID }, finish) }];
}

/** A slip in the dock has only what is waited for. */
export function actionCard(card: HouseCard, action: Action, isSlip: boolean): HouseCardView {
  const { who, ability, casting, paid, defense } = action;
  const settled = action.outcomes.filter(({ result }) => result !== "waiting");
  const waiting = [...dueBlocks(card), ...ritualBlocks(card, action)];
  const [first] = settled;
  const terms = joined([
    paidText(paid),
    ...(casting ? castingTexts(casting) : []),
    ability.method === "defense" && defense && checkName(defense, action.dc),
  ]);
  const notes = [ability.text, casting?.upcastText, casting?.dropped && say("Spell.drops", { name: casting.dropped })];
  return {
    kicker: who?.name ?? "",
    title: ability.name || say("Adjust.title"),
    ...(who ? { portrait: who.img } : { icon: "warning" }),
    brief: {
      text: settled.map((outcome) => `${outcome.who.name}: ${headlineOf(action, outcome)}`).join("; ") || terms,
      tone: first && toneOf(first),
      totals: settled.length === 1 ? totalsOf([first?.roll]) : undefined,
    },
    blocks: [
      { text: terms, note: notes.filter(Boolean).join(" ") },
      amountsBlock(action),
      ...(isSlip ? [] : settled.map((outcome) => outcomeBlock(action, outcome))),
      ...waiting,
    ],
  };
}
