import { factsJournal } from "../../platform/world/facts";
import { openSheet } from "../../ui/apps/applications";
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
  registerTool({
    id: "facts",
    icon: "notes",
    offered: () => factsJournal()?.visible ?? false,
    use: () => openSheet(factsJournal()),
  });
  nameSetupsOnHover();
}
