import { registerTool } from "../../ui/apps/gm-tools";
import { registerCardView } from "../../ui/cards/registry";
import { breakingCardView, guardCardView } from "./cards";
import { knackCardView } from "./knack-card";
import { openSetupForm } from "./setup-form";
import { nameSetupsOnHover } from "./setup-labels";

export function registerActions(): void {
  registerCardView("knack", knackCardView);
  registerCardView("guard", guardCardView);
  registerCardView("breaking", breakingCardView);
  registerTool({ id: "setup", icon: "setup", use: openSetupForm });
  nameSetupsOnHover();
}
