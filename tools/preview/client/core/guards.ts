import { generation, hasReached, inBrowser, type Phase } from "./session";

/** Logs as well as throwing, so that a `catch` in the system cannot hide the fault from a test. */
export function refuse(message: string): never {
  if (inBrowser) console.error(message);
  throw new Error(message);
}

export function refuseIfLate(phase: Phase, what: string): void {
  if (hasReached(phase)) refuse(`Late registration: ${what} belongs in the init hook.`);
}

/** `await` and `JSON.stringify` read these on any object, so reading them must not throw. */
const PROBES = ["then", "toJSON"];

/** Throws on reading a member that is not there. List a member as `undefined` if it may be absent. */
export function throwOnMissing<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key) {
      if (typeof key === "symbol" || key in target || PROBES.includes(key)) return Reflect.get(target, key);
      return refuse(`${name}.${key} is not in the preview of V${generation}.`);
    },
  });
}

/** Throws on any assignment after the init hook. */
export function initOnly<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    set(target, key, value) {
      refuseIfLate("i18nInit", `${name}.${String(key)}`);
      return Reflect.set(target, key, value);
    },
  });
}
