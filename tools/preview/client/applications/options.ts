import { type Data, isPlainObject } from "../../shared/objects";
import type { FormDataExtended } from "./forms";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: { frame: boolean; positioned: boolean; title: string; resizable: boolean; contentClasses: string[] };
  position: Position;
  form: FormOptions;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}

/** The class and its ancestors, the class first. */
export function inheritanceChain(start: unknown): { name: string; DEFAULT_OPTIONS?: Data }[] {
  return typeof start === "function" && start.name ? [start, ...inheritanceChain(Object.getPrototypeOf(start))] : [];
}

/** Objects merge and arrays concatenate, as options do down a chain of application classes. */
export function mergeOptions(base: Data, extra: Data): Data {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const present = merged[key];
    if (Array.isArray(present) && Array.isArray(value)) merged[key] = [...new Set([...present, ...value])];
    else merged[key] = isPlainObject(value) ? mergeOptions(isPlainObject(present) ? present : {}, value) : value;
  }
  return merged;
}
