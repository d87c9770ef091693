// From an attack's total to what comes off Vitality.
import { sum } from "./engine";
import type { Rolled } from "./formula";
import type { DamageType, Packet } from "./sheet";
import type { Stats } from "./stats";

export type RolledPacket = Rolled & Omit<Packet, "formula">;

export interface Hit {
  result: "miss" | "glancing" | "hit";
  critical: boolean;
}

/** What an attack has to reach. Against a named defense the two are the same, so nothing glances. */
export interface Guard {
  evasion: number;
  armor: number;
  /** Paralyzed or unconscious. */
  isHelpless: boolean;
}

export function hitFor(natural: number, total: number, threshold: number, guard: Guard): Hit {
  if (natural === 20) return { result: "hit", critical: true };
  if (total < guard.evasion) return { result: "miss", critical: false };
  return { result: total < guard.armor ? "glancing" : "hit", critical: natural >= threshold || guard.isHelpless };
}

/** One change to a packet, in words `FM.D20.Harm.<key>`. */
export interface HarmStep {
  key: "critical" | "glancing" | "halved" | "immune" | "resistant" | "vulnerable" | "reduction";
  change: number;
}

export interface PacketTaken {
  type: DamageType;
  rolled: number;
  steps: HarmStep[];
  amount: number;
}

export interface Harm {
  packets: PacketTaken[];
  total: number;
}

interface Blow {
  critical?: boolean;
  glancing?: boolean;
  /** A defense roll has halved it. */
  halved?: boolean;
}

/** A glancing hit's subtraction is made once, from the packets in their order. Reduction comes off each. */
export function harmTo(
  target: Pick<Stats, "armor" | "is" | "number">,
  packets: readonly RolledPacket[],
  blow: Blow,
): Harm {
  let toGlance = blow.glancing ? Math.max(0, target.armor - 10) : 0;
  const taken = packets.map(({ type, total: rolled, highest, rider }) => {
    const steps: HarmStep[] = [];
    let amount = rolled;
    const become = (key: HarmStep["key"], next: number): void => {
      if (next !== amount) steps.push({ key, change: next - amount });
      amount = next;
    };
    if (blow.critical && !rider) become("critical", amount + highest);
    const glanced = Math.min(amount, toGlance);
    toGlance -= glanced;
    become("glancing", amount - glanced);
    if (blow.halved) become("halved", Math.floor(amount / 2));
    if (target.is("immune", type)) become("immune", 0);
    if (target.is("resistant", type)) become("resistant", Math.floor(amount / 2));
    if (target.is("vulnerable", type)) become("vulnerable", amount * 2);
    become("reduction", Math.max(0, amount - Math.max(0, target.number("reduction"))));
    return { type, rolled, steps, amount };
  });
  return { packets: taken, total: sum(taken.map(({ amount }) => amount)) };
}
