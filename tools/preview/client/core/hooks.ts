import { refuse } from "./guards";

type Callback = (...values: unknown[]) => unknown;

const DEPRECATED: Record<string, string> = { renderChatMessage: "renderChatMessageHTML" };
const STARTUP_HOOKS = ["init", "i18nInit", "setup", "ready"];

const listeners = new Map<number, { hook: string; callback: Callback; once: boolean }>();
const alreadyCalled = new Set<string>();
let lastId = 0;

function listen(hook: string, callback: Callback, once: boolean): number {
  if (DEPRECATED[hook]) refuse(`The ${hook} hook is deprecated; use ${DEPRECATED[hook]}.`);
  if (alreadyCalled.has(hook)) refuse(`Late registration: the ${hook} hook has already run.`);
  listeners.set(++lastId, { hook, callback, once });
  return lastId;
}

/** Callbacks are never awaited, and one that throws does not stop the others. */
function run(hook: string, values: unknown[], cancellable: boolean): boolean {
  if (STARTUP_HOOKS.includes(hook)) alreadyCalled.add(hook);
  for (const [id, listener] of [...listeners]) {
    if (listener.hook !== hook) continue;
    if (listener.once) listeners.delete(id);
    try {
      if (listener.callback(...values) === false && cancellable) return false;
    } catch (error) {
      reportError(error);
    }
  }
  return true;
}

export const Hooks = {
  on: (hook: string, callback: Callback, { once = false } = {}): number => listen(hook, callback, once),
  once: (hook: string, callback: Callback): number => listen(hook, callback, true),
  off(hook: string, which: number | Callback): void {
    for (const [id, listener] of listeners) {
      if (listener.hook === hook && (id === which || listener.callback === which)) listeners.delete(id);
    }
  },
  call: (hook: string, ...values: unknown[]): boolean => run(hook, values, true),
  callAll(hook: string, ...values: unknown[]): void {
    run(hook, values, false);
  },
};
