import { registerTool } from "../../ui/apps/gm-tools";
import { registerCardView } from "../../ui/cards/registry";
import { openAskForm } from "./ask-form";
import { helpCardView } from "./help-card";
import { requestCardView } from "./request-card";

export function registerPrompts(): void {
  registerCardView("request", requestCardView);
  registerCardView("help", helpCardView);
  registerTool({ id: "ask", icon: "ask", use: openAskForm });
}
