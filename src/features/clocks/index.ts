import { registerTool } from "../../ui/apps/gm-tools";
import { openChaseForm, openClockForm } from "./forms";

export function registerClocks(): void {
  registerTool({ id: "clock", icon: "clock", use: openClockForm });
  registerTool({ id: "chase", icon: "chase", use: openChaseForm });
}
