import { NamedData } from "../../data/actors/opposition";
import { SupportingData } from "../../data/actors/supporting";
import { modelOf } from "../../data/model";
import { shownAs } from "../../platform/world/names";
import { registerTool } from "../../ui/apps/gm-tools";
import { registerSheetTool } from "../../ui/apps/sheet-tools";
import { registerCardView } from "../../ui/cards/registry";
import { storyCardView } from "./card";
import { registerCues } from "./cues";
import { openClueForm, openMilestoneForm, openObjectiveForm, revealClue } from "./forms";

/** As the table knows them, which may be by a disguise. */
function introduce(actor: Actor): Promise<unknown> {
  const { name: title, img } = shownAs(actor);
  const text = modelOf(actor, SupportingData)?.calling ?? "";
  return revealClue({ id: actor.id ?? "", form: "person", title, text, img });
}

export function registerStory(): void {
  registerCardView("story", storyCardView);
  registerCues();
  registerTool({ id: "clue", icon: "clue", use: () => openClueForm() });
  registerTool({ id: "objective", icon: "done", use: openObjectiveForm });
  registerTool({ id: "milestone", icon: "milestone", use: openMilestoneForm });
  registerSheetTool({
    id: "introduce",
    icon: "case",
    suits: (actor) => game.user.isGM && !actor.pack && modelOf(actor, NamedData) !== undefined,
    use: introduce,
  });
}
