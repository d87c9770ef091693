import { registerTool } from "../../ui/apps/gm-tools";
import { openClockForm } from "./forms";

export function registerClocks(): void {
  registerTool({ id: "clock", icon: "clock", use: openClockForm });
}
