import { registerTool } from "../../ui/apps/gm-tools";
import { openChaseForm, openClockForm } from "./forms";

export function registerClocks(): void {
  registerTool({ id: "clock", anyGame: true, icon: "clock", use: openClockForm });
  registerTool({ id: "chase", anyGame: true, icon: "chase", use: openChaseForm });
}
