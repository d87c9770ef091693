import { localize } from "./localize";
import { warn } from "./notifications";

/** The errors of Chrome, Firefox and Safari for a failed `import()`. */
const NOT_FETCHED = /dynamically imported module.*field-manual-1931|Importing a module script failed/;

/** Big tools, such as the builder, load on demand. A browser caches a failed import, so the user is told to reload. */
export function reportFailedImports(): void {
  window.addEventListener("unhandledrejection", ({ reason }) => {
    if (!NOT_FETCHED.test(String(reason))) return;
    console.warn(reason);
    warn(localize("Notice.notFetched"));
  });
}
