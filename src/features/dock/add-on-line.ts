// Each user's own line while an add-on game is played.
import { actingCharacter } from "../../platform/world/targets";
import { characterOf, table } from "../../platform/world/table";
import { choosesFor } from "../../platform/world/why-refused";
import type { Character } from "../../rules/model/character";
import { isDecided, upNow } from "../../rules/scenes/turns";
import type { BlockView } from "../../ui/blocks/block";
import { blocksFor } from "../../ui/blocks/drawing";
import { metersOf, type MeterView } from "./meters";
import { addOnSteps, type StepView } from "./next-step";
import { dockFight, dockHero, isDrawerOpen, isUp } from "./state";

interface PlayedView extends Pick<Character, "uuid" | "name" | "img"> {
  meters: MeterView[];
  blocks: BlockView[];
  open: boolean;
  /** Set while it is their turn. */
  turn: { round: number } | false;
}

interface AddOnLineView {
  isGM: boolean;
  toolsOpen: boolean;
  steps: StepView[];
  played: PlayedView | undefined;
}

/** Whoever's turn this user is to play. Otherwise a player's hero, or the token that the GM has selected. */
function played(): Character | undefined {
  const fight = dockFight();
  const up = fight && !isDecided(fight, table) ? upNow(fight, table) : [];
  return up.find(({ uuid }) => choosesFor(uuid)) ?? (game.user.isGM ? characterOf(actingCharacter()) : dockHero());
}

function playedView(character: Character): PlayedView {
  const { uuid, name, img } = character;
  const round = table.fightOf(uuid)?.round;
  return {
    uuid,
    name,
    img,
    meters: metersOf(character),
    blocks: blocksFor("dock", { character }),
    open: isDrawerOpen("character", uuid),
    turn: round !== undefined && isUp(uuid) && { round },
  };
}

export function addOnLineView(): AddOnLineView {
  const { isGM } = game.user;
  const character = played();
  return {
    isGM,
    toolsOpen: isDrawerOpen("tools"),
    steps: isGM ? addOnSteps() : [],
    played: character && playedView(character),
  };
}
