// How a button on an outline's page looks now. It follows the story, so it is worked out again after every change.
import type { Cue, CueOf } from "../../analysis/outline/model";
import { localize } from "../../platform/foundry/localize";
import { knownClues } from "../../platform/world/prepared";
import { skillList, table } from "../../platform/world/table";
import { skillLike } from "../../rules/characters/skills";
import type { Condition } from "../../rules/model/story";
import { entriesNamed, isMet } from "../../rules/story/entries";
import { listOf } from "../../ui/format/labels";
import { labelOf } from "../links/parse";
import { stagingsOf } from "../staging/state";
import { conditionLabel } from "../../ui/format/conditions";

export interface CuePiece {
  /** Without one it is a remark, and no button. */
  click?: string;
  icon: string;
  label: string;
}

function conditionPiece(when: Condition): CuePiece {
  const holds = isMet(when, table.story());
  const condition = conditionLabel(when);
  return { icon: holds ? "done" : "lock", label: localize(holds ? "Cue.holds" : "Cue.fails", { condition }) };
}

function cluePieces({ clue }: CueOf<"clue">): CuePiece[] {
  const { id, title, form } = clue;
  const known = knownClues().find((each) => each.clue.id === id);
  if (known?.to.length === 0)
    return [{ icon: "done", label: localize(form === "person" ? "Cue.met" : "Cue.revealed", { title }) }];
  const reveal = {
    click: "reveal",
    icon: "clue",
    label: localize(form === "person" ? "Cue.introduce" : "Clue.revealNamed", { title }),
  };
  const label = known
    ? localize("Clue.only", { names: listOf(known.to.map(({ name }) => name)) })
    : localize("Cue.toOne");
  return [reveal, { click: "revealToSome", icon: "hidden", label }];
}

function ownPieces(cue: Cue): CuePiece[] {
  switch (cue.kind) {
    case "roll":
      return [
        {
          click: "ask",
          icon: "dice",
          label: labelOf({ kind: "ask", label: cue.title, skill: skillInForce(cue.skill), difficulty: cue.difficulty }),
        },
      ];
    case "clue":
      return cluePieces(cue);
    case "flag": {
      const isSet = entriesNamed(table.story(), "flag", cue.name).length > 0;
      return [isSet ? { icon: "done", label: cue.name } : { click: "flag", icon: "flag", label: cue.name }];
    }
    case "next": {
      const scene = game.scenes.get(cue.map);
      const key = scene && stagingsOf(scene).length > 0 ? "Stage.again" : "Stage.named";
      return [{ click: "stage", icon: "stage", label: localize(key, { name: cue.title }) }];
    }
    case "condition":
      return [];
  }
}

/** Empty, for any skill, where this table's list has no counterpart. */
export function skillInForce(skill: string): string {
  return skillLike(skillList(), skill) ?? "";
}

export function cuePieces(cue: Cue): CuePiece[] {
  return [...ownPieces(cue), ...(cue.when ? [conditionPiece(cue.when)] : [])];
}
