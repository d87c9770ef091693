// What the referee does unasked: notes falls to Resolve 0, and keeps tokens' marks up to date.
import { hasFallToNote } from "../../rules/commands/breaking";
import { unsettledCards } from "../card-index";
import { isRolling } from "../dice-show";
import { characterData } from "../documents";
import { inTurn } from "../queue";
import { syncStatuses, wearsHoldingMark } from "../statuses";
import { characterOf } from "../table";
import { carryOut } from "./carry-out";
import { isReferee } from "./lease";
import { markTheUnmarked } from "./marks";

export function actorsInPlay(): Actor[] {
  const scenes = [game.scenes.active, game.scenes.current].flatMap((scene) => scene?.tokens.contents ?? []);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const onTokens = [...scenes, ...combatants].flatMap(({ actor }) => actor ?? []);
  return [...new Set([...game.actors.contents, ...onTokens])];
}

function mayNeedAttention(actor: Actor): boolean {
  const data = characterData(actor);
  return data !== undefined && (data.holdings.length > 0 || data.resolve.value === 0 || wearsHoldingMark(actor));
}

async function attendTo(actor: Actor): Promise<void> {
  const character = characterOf(actor);
  if (character && hasFallToNote(character)) {
    const command = { type: "noteFall", actor: character.uuid } as const;
    await carryOut({ id: foundry.utils.randomID(), command, privacy: "public" }, game.user);
  }
  await syncStatuses(actor, ["holdings"]);
}

let queued = false;

export function followUp(): void {
  if (queued || !isReferee()) return;
  queued = true;
  void inTurn(async () => {
    queued = false;
    if (unsettledCards().some(isRolling)) return;
    await markTheUnmarked();
    for (const actor of actorsInPlay().filter(mayNeedAttention)) {
      if (isReferee())
        await attendTo(actor).catch((error: unknown) => console.warn(`Could not update ${actor.name}.`, error));
    }
  });
}
