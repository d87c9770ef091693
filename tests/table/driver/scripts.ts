import { setTimeout as pause } from "node:timers/promises";

const IMPORT_OF_A_CHUNK = /\bimport\((["'`])\.\/[\w.-]+\1\)/g;

/**
 * Wraps each `import()` so that `settled` waits for it. A page gives no other sign that an import is under way, and
 * importing takes several tasks even when the file is already loaded.
 */
function withImportsCounted(script: string): string {
  return script.replace(IMPORT_OF_A_CHUNK, "previewTab.track($&)");
}

export async function serveScript(script: string, delay: number): Promise<string> {
  if (delay > 0) await pause(delay);
  return withImportsCounted(script);
}
