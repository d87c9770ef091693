import { formatProblem } from "../../platform/world/format";
import { registerMenu } from "../../ui/apps/settings-menu";
import { deleteTestDocuments } from "./test-documents";

async function open(): Promise<void> {
  const { openSelfTest } = await import("./window");
  await openSelfTest();
}

export function registerSelfTest(): void {
  registerMenu("selfTest", "fa-solid fa-stethoscope", open);
  // A reload in the middle of a run leaves its actors behind.
  Hooks.once("ready", () => {
    if (game.user.isGM && !formatProblem()) deleteTestDocuments().catch((error: unknown) => console.warn(error));
  });
}
