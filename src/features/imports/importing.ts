import { formatObjection } from "../../platform/format";
import { messageOf, say, warn } from "../../platform/words";
import { tell } from "../../ui/dialogs";
import { readActorFile } from "./actor-file";

/** `store` is Foundry's own import, which checks the fields that are not this system's. */
export async function importActor(
  actor: { name: string; type: string },
  json: string,
  store: (json: string) => Promise<unknown>,
): Promise<void> {
  if (formatObjection()) return warn(formatObjection());
  try {
    const { data, notes } = readActorFile(json, actor.type);
    await store(JSON.stringify(data));
    if (notes.length > 0) void tell(say("Import.mendedTitle"), [say("Import.mended", { name: actor.name }), ...notes]);
  } catch (error) {
    void tell(say("Import.refusedTitle"), [say("Import.refused", { name: actor.name }), messageOf(error)]);
  }
}
