import Handlebars, { type HelperOptions } from "handlebars";
import { asData, type Data, getProperty } from "../../shared/objects";
import { element } from "../core/dom";
import { i18n } from "../core/i18n";

function selectOptions(choices: unknown, { hash }: HelperOptions): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(Array.isArray(choices) ? choices : asData(choices)).map(([key, choice]) => {
    const isObject = typeof choice === "object";
    const value = isObject ? (getProperty(choice, valueAttr) ?? key) : key;
    const label = String(isObject ? getProperty(choice, labelAttr) : choice);
    return [String(value), localize ? i18n.localize(label) : label];
  });
  if (typeof blank === "string") options.unshift(["", localize && blank ? i18n.localize(blank) : blank]);
  const html = options.map(([value = "", label]) =>
    element("option", { value, selected: chosen.includes(value) }, label),
  );
  return new Handlebars.SafeString(html.map(({ outerHTML }) => outerHTML).join(""));
}

function numberFormat(value: unknown, { hash: { decimals = 0, sign = false } }: HelperOptions): string {
  return `${sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`;
}

function numberInput(value: unknown, { hash }: HelperOptions): Handlebars.SafeString {
  return new Handlebars.SafeString(element("input", { ...hash, type: "number", value: String(value ?? "") }).outerHTML);
}

Handlebars.registerHelper({
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // As in Foundry, the result is not escaped.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  localize: (key: unknown, { hash }: { hash: Data }) =>
    Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  numberFormat,
  numberInput,
  selectOptions,
  eq: (left: unknown, right: unknown) => left === right,
  ne: (left: unknown, right: unknown) => left !== right,
  lt: (left: number, right: number) => left < right,
  gt: (left: number, right: number) => left > right,
  lte: (left: number, right: number) => left <= right,
  gte: (left: number, right: number) => left >= right,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});
