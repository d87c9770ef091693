// Marks that no card will see to, as when a house rule is switched and that fells or raises someone.
import { inForce } from "../../data/in-force";
import { houseRules } from "../../rules/house/points";
import { POOLS } from "../../rules/pools";
import { actorAt, characterData } from "../documents";
import { markedUnder, syncStatuses } from "../statuses";
import { isReferee } from "./lease";

/** The fields of each actor whose marks wait for a referee. No others are touched, since a GM may have set them by hand. */
const unmarked = new Map<Actor, readonly string[]>();

export function markLater(actor: Actor, fields: readonly string[] = POOLS): void {
  unmarked.set(actor, [...new Set([...(unmarked.get(actor) ?? []), ...fields])]);
}

export function everyActor(): Actor[] {
  const onTokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => (token.actorLink ? [] : (token.actor ?? []))),
  );
  return [...game.actors.contents, ...onTokens].filter((actor) => characterData(actor));
}

/** Whatever can move a pool with no change to its actor. A tab without the rules' code cannot tell, and trusts the record. */
function conditions(): string {
  const { options, scene } = inForce;
  if (!options.house) return markedUnder.get();
  const rules = options.house.filter((choice) => houseRules({ house: [choice] }).some((rule) => rule.character));
  return rules.length > 0 ? `${scene} ${JSON.stringify(rules)}` : "";
}

function isEveryoneMarked(): boolean {
  return markedUnder.get() === conditions();
}

/** Otherwise a tab that took over later would mark them again, over whatever the GM had set since. */
export function forgetTheMarked(): void {
  if (!isReferee() && isEveryoneMarked()) unmarked.clear();
}

/** The last referee may have left before it had marked everyone, and this tab may not have seen whom that concerned. */
export function resumeMarking(): void {
  if (!isEveryoneMarked()) for (const actor of everyActor()) markLater(actor);
}

export async function markTheUnmarked(): Promise<void> {
  for (const [actor, fields] of unmarked) {
    if (!isReferee()) return;
    try {
      if (actorAt(actor.uuid)) await syncStatuses(actor, fields);
      if (unmarked.get(actor) === fields) unmarked.delete(actor);
    } catch (error) {
      console.warn(`Could not mark ${actor.name}.`, error);
    }
  }
  if (unmarked.size > 0 || !isReferee() || isEveryoneMarked()) return;
  await markedUnder
    .set(conditions())
    .catch((error: unknown) => console.warn("Could not record that everyone is marked.", error));
}
