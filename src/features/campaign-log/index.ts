import { registerWriter } from "../../platform/referee/writers";
import { campaignLog } from "../../platform/world/campaign-log";
import { registerTool } from "../../ui/apps/gm-tools";
import { writeLog } from "./page";
import { openLog } from "./recap";

export function registerCampaignLog(): void {
  registerWriter("log", writeLog);
  registerTool({ id: "log", icon: "quill", offered: () => campaignLog()?.visible ?? false, use: () => openLog() });
}
