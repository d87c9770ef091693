// For house rules whose buttons start a Setup roll.
import { actorAt } from "../../platform/foundry/documents";
import type { Character } from "../../rules/model/character";
import { usualAttackSkill } from "../../rules/rolls/harm";
import { startRoll } from ".";
import { choiceKey } from "./declaration";

/** The difficulty that the panel opens with. */
const USUAL_DIFFICULTY = 2;

/** Opens the roll panel with the rule's choices already made. */
export function startSetup(character: Character, choices: Record<string, string>, name = ""): Promise<void> {
  const draft = Object.fromEntries(
    Object.entries(choices).map(([choice, value]) => [choiceKey(choice, character.uuid), value]),
  );
  const plan = { targets: [], difficulty: USUAL_DIFFICULTY, name, draft };
  return startRoll(actorAt(character.uuid), usualAttackSkill(character), false, { action: "setup", ...plan });
}
