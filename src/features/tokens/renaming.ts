// When an actor is renamed, the tokens that had its name follow. One that was named differently on purpose does not.
import { isJsonObject } from "../../data/json";
import { isFromThisTab } from "../../data/update-origin";
import { actorAt, update, updateSource } from "../../platform/foundry/documents";
import { everyToken } from "../../platform/world/models";

/** In the update's options. */
const FORMER_NAME = "fieldManualFormerName";

function noteFormerName(actor: Actor, changes: Actor.UpdateData, options: Actor.Database.PreUpdateOptions): void {
  if (!changes.name || changes.name === actor.name) return;
  Object.assign(options, { [FORMER_NAME]: actor.name });
  const follows = !actor.token && actor.prototypeToken.name === actor.name;
  if (follows && !foundry.utils.hasProperty(changes, "prototypeToken.name"))
    foundry.utils.setProperty(changes, "prototypeToken.name", changes.name);
}

async function renameTokens(actor: Actor, _changes: unknown, options: unknown): Promise<void> {
  const formerName = isJsonObject(options) && isFromThisTab(options) ? options[FORMER_NAME] : undefined;
  if (!formerName || actor.pack) return;
  const tokens = actor.token ? [actor.token] : everyToken().filter(({ actorId }) => actorId === actor.id);
  for (const token of tokens) if (token.name === formerName && token.isOwner) await update(token, { name: actor.name });
}

/** Foundry adds "(Copy)" to a duplicate's name only, after which its token's name would never follow. */
function nameCopysToken(actor: Actor): void {
  const original = actorAt(actor._stats.duplicateSource ?? "");
  if (original?.name === actor.prototypeToken.name) updateSource(actor, { prototypeToken: { name: actor.name } });
}

export function renameTokensWithActors(): void {
  Hooks.on("preCreateActor", nameCopysToken);
  Hooks.on("preUpdateActor", noteFormerName);
  Hooks.on("updateActor", renameTokens);
}
