import { registerTool } from "../../ui/apps/gm-tools";
import { hasCaseFile } from "./views";
import { openCaseFile, refreshCaseFile } from "./window";

export function registerCaseFile(): void {
  registerTool({ id: "caseFile", icon: "case", offered: hasCaseFile, use: openCaseFile });
  Hooks.on("updateUser", refreshCaseFile);
}
