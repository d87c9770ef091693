// The pure half of the system's toolkit. The API does not exist until `init`, so it is handed in then.
import type { RuleToolkit } from "field-manual-1931";

export const MODULE_ID = "field-manual-d20";

export let engine: RuleToolkit;

export function useEngine(toolkit: RuleToolkit): void {
  engine = toolkit;
}

/** Stops a command. Its sender reads `FM.Refusal.d20.<reason>`. */
export function refuse(reason: string, values: Record<string, string | number> = {}): never {
  return engine.refuse(`d20.${reason}`, values);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** A whole number that someone typed. */
export function between(value: unknown, lowest: number, highest: number): number {
  const isFine = typeof value === "number" && Number.isInteger(value) && value >= lowest && value <= highest;
  return isFine ? value : refuse("outOfRange", { value: String(value), lowest, highest });
}
