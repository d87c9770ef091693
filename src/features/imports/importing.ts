import { CharacterData } from "../../data/actors/character";
import { playLeftBehind } from "../../data/actors/play-state";
import { isJsonObject } from "../../data/json";
import { modelOf } from "../../data/model";
import { localize } from "../../platform/foundry/localize";
import { messageOf, warn } from "../../platform/foundry/notifications";
import { formatProblem } from "../../platform/world/format";
import { tell } from "../../ui/apps/dialogs";
import { readActorFile } from "./actor-file";

/** `store` is Foundry's own import, which checks the fields that are not this system's. */
export async function importActor(
  actor: { name: string; type: string; system: unknown },
  json: string,
  store: (json: string) => Promise<unknown>,
): Promise<void> {
  if (formatProblem()) return warn(formatProblem());
  try {
    const { data, notes } = readActorFile(json, actor.type);
    const { system } = data;
    // The actor keeps its own history, which has its open questions and this session's chips.
    if (isJsonObject(system))
      Object.assign(system, playLeftBehind(system), { history: modelOf(actor, CharacterData)?.history });
    await store(JSON.stringify(data));
    if (notes.length > 0)
      void tell(localize("Import.mendedTitle"), [localize("Import.mended", { name: actor.name }), ...notes]);
  } catch (error) {
    void tell(localize("Import.refusedTitle"), [localize("Import.refused", { name: actor.name }), messageOf(error)]);
  }
}
