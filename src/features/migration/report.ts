// Every tab reloads after a migration, so what the GM has to know is put in the world.
import { FORMAT } from "../../data/format";
import type { Problem } from "../../data/migrations/plan";
import { UnsafeSteps } from "../../data/migrations/step";
import { create, written } from "../../platform/documents";
import { literally } from "../../platform/facts";
import { audienceFor } from "../../platform/privacy";
import { messageOf, say, sayCount } from "../../platform/words";

/** The copy matters: once the document is next saved, the values that today's models do not know may be gone. */
function pageFor({ address, name, before, error }: Problem, sort: number): object {
  const reason = error instanceof UnsafeSteps ? say("Format.unsafe") : messageOf(error);
  const content = `<p>${literally(say("Format.problem", { address, reason }))}</p><pre>${literally(JSON.stringify(before ?? null, null, 2))}</pre>`;
  return { name: name.trim() || address, type: "text", sort, text: { content } };
}

export async function reportMigration(problems: Problem[]): Promise<void> {
  const lines = [say("Format.migrated", { format: FORMAT })];
  if (problems.length > 0) {
    const name = say("Format.report", { format: FORMAT });
    written(await create(JournalEntry.implementation, { name, pages: problems.map(pageFor) }));
    lines.push(sayCount("Format.left", problems.length, { name }));
  }
  const content = lines.map((line) => `<p>${literally(line)}</p>`).join("");
  await create(ChatMessage.implementation, {
    speaker: { alias: say("Card.narrator") },
    content,
    ...audienceFor("gm", ""),
  });
}
