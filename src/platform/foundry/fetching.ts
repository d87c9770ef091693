import { localize } from "./localize";
import { warn } from "./notifications";

/** Chrome's, Firefox's and Safari's words for it. */
const NOT_FETCHED = /dynamically imported module.*field-manual-1931|Importing a module script failed/;

/** A browser remembers that a part of the system failed to load, so only a reload helps. */
export function reportNotFetched(cause: unknown): void {
  console.warn(cause);
  warn(localize("Notice.notFetched"));
}

export function reportFailedFetches(): void {
  window.addEventListener("unhandledrejection", ({ reason }) => {
    if (NOT_FETCHED.test(String(reason))) reportNotFetched(reason);
  });
}
