// The fields of sheets and forms, for the `d20-fields` partial.
import type { SelectOption } from "field-manual-1931";

export interface FieldView {
  name: string;
  label: string;
  type: "text" | "number" | "select" | "check" | "long";
  value?: string | number | boolean;
  options?: SelectOption[];
  min?: number;
  max?: number;
  /** A text area's. A partial would indent real line breaks. */
  lines?: string[];
  /** It takes a whole row. */
  wide?: boolean;
  hint?: string;
  /** Why what has been typed will not work. */
  problem?: string;
}

export function textField(name: string, label: string, value = ""): FieldView {
  return { name, label, type: "text", value };
}

export function longField(name: string, label: string, value: string): FieldView {
  return { name, label, type: "long", lines: value.split("\n"), wide: true };
}

export function numberField(
  name: string,
  label: string,
  value: number | "",
  bounds: { min: number; max: number },
): FieldView {
  return { name, label, type: "number", value, ...bounds };
}

export function selectField(name: string, label: string, options: SelectOption[]): FieldView {
  return { name, label, type: "select", options };
}

export function checkField(name: string, label: string, value = false): FieldView {
  return { name, label, type: "check", value };
}
