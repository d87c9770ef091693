import { localize } from "../../platform/foundry/localize";
import { messageOf, warn } from "../../platform/foundry/notifications";
import { formatProblem } from "../../platform/world/format";
import { tell } from "../../ui/apps/dialogs";
import { readActorFile } from "./actor-file";

/** `store` is Foundry's own import, which checks the fields that are not this system's. */
export async function importActor(
  actor: { name: string; type: string },
  json: string,
  store: (json: string) => Promise<unknown>,
): Promise<void> {
  if (formatProblem()) return warn(formatProblem());
  try {
    const { data, notes } = readActorFile(json, actor.type);
    await store(JSON.stringify(data));
    if (notes.length > 0)
      void tell(localize("Import.mendedTitle"), [localize("Import.mended", { name: actor.name }), ...notes]);
  } catch (error) {
    void tell(localize("Import.refusedTitle"), [localize("Import.refused", { name: actor.name }), messageOf(error)]);
  }
}
