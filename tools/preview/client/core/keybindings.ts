import { dequal } from "dequal";
import type { Data } from "../../shared/objects";
import { users } from "../documents/collections";
import { closest } from "./dom";
import { refuse, refuseIfLate } from "./guards";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Keybinding {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  repeat?: boolean;
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
}

const MODIFIERS = ["Alt", "Control", "Shift"];

/** Two of Foundry's own bindings. Here they only consume the key, so that a focused element does not get it. */
const CORE_ACTIONS: [string, Keybinding][] = [
  [
    "core.cycleView",
    { name: "Cycle Canvas View", editable: [{ key: "Tab" }, { key: "Tab", modifiers: ["Shift"] }], onDown: () => true },
  ],
  ["core.pause", { name: "Pause", editable: [{ key: "Space" }], restricted: true, onDown: () => true }],
];

export const keybindings = {
  actions: new Map(CORE_ACTIONS),

  async set(namespace: string, action: string, editable: Binding[]): Promise<void> {
    const config =
      keybindings.actions.get(`${namespace}.${action}`) ?? refuse(`There is no keybinding ${namespace}.${action}.`);
    config.editable = editable;
  },

  register(namespace: string, action: string, config: Keybinding): void {
    refuseIfLate("i18nInit", `the keybinding ${namespace}.${action}`);
    if (!config.name) refuse(`The keybinding ${namespace}.${action} needs a name.`);
    for (const { key, modifiers = [] } of bindingsOf(config)) {
      if (!/^[A-Z]\w+$/.test(key)) refuse(`"${key}" is not a key code such as KeyR.`);
      if (modifiers.some((name) => !MODIFIERS.includes(name))) refuse(`Modifiers are ${MODIFIERS.join(", ")}.`);
    }
    keybindings.actions.set(`${namespace}.${action}`, config);
  },
};

function bindingsOf({ editable = [], uneditable = [] }: Keybinding): Binding[] {
  return [...uneditable, ...editable];
}

export function addCoreBinding(
  action: string,
  editable: Binding[],
  onDown: Keybinding["onDown"],
  { repeat = false } = {},
): void {
  keybindings.actions.set(`core.${action}`, { name: action, editable, onDown, repeat });
}

/** No binding fires while a field, or a button in a form, has the focus, unless it opts out. */
function isTakenByControl(event: KeyboardEvent): boolean {
  const control = closest(event, "input, textarea, select, [contenteditable=true], form button");
  return control !== null && control.dataset.keyboardFocus !== "false";
}

export function dispatchKey(event: KeyboardEvent): void {
  if (isTakenByControl(event)) return;
  const { code: key, repeat, altKey: isAlt, shiftKey: isShift } = event;
  const isControl = event.ctrlKey || event.metaKey;
  const held: Record<string, boolean> = { Alt: isAlt, Control: isControl, Shift: isShift };
  const modifiers = MODIFIERS.filter((name) => held[name]);
  const up = event.type === "keyup";
  const matches = (binding: Binding): boolean =>
    binding.key === key && dequal(binding.modifiers?.toSorted() ?? [], modifiers);
  for (const [action, config] of keybindings.actions) {
    if ((config.restricted && !users.current.isGM) || (repeat && !config.repeat)) continue;
    if (!bindingsOf(config).some(matches)) continue;
    const context = { action, event, key, modifiers, isAlt, isControl, isShift, repeat, up };
    const handler = up ? config.onUp : config.onDown;
    if (handler?.(context)) return event.preventDefault();
  }
}
