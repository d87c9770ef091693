// Every tab reloads after a migration, so what the GM has to know is put in the world.
import { FORMAT } from "../../data/format";
import type { JsonObject } from "../../data/json";
import type { Problem } from "../../data/migrations/plan";
import { UnsafeSteps } from "../../data/migrations/step";
import { create, requireWritten } from "../../platform/foundry/documents";
import { localize, localizeCount } from "../../platform/foundry/localize";
import { messageOf } from "../../platform/foundry/notifications";
import { audienceFor } from "../../platform/foundry/privacy";
import { escapeForEnricher } from "../../platform/foundry/enricher-text";

/** The copy matters: once the document is next saved, the values that today's models do not know may be gone. */
function pageFor({ address, name, before, error }: Problem, sort: number): JsonObject {
  const reason = error instanceof UnsafeSteps ? localize("Format.unsafe") : messageOf(error);
  const content = `<p>${escapeForEnricher(localize("Format.problem", { address, reason }))}</p><pre>${escapeForEnricher(JSON.stringify(before ?? null, null, 2))}</pre>`;
  return { name: name.trim() || address, type: "text", sort, text: { content } };
}

export async function reportMigration(problems: Problem[]): Promise<void> {
  const lines = [localize("Format.migrated", { format: FORMAT })];
  if (problems.length > 0) {
    const name = localize("Format.report", { format: FORMAT });
    requireWritten(await create(JournalEntry.implementation, { name, pages: problems.map(pageFor) }));
    lines.push(localizeCount("Format.left", problems.length, { name }));
  }
  const content = lines.map((line) => `<p>${escapeForEnricher(line)}</p>`).join("");
  await create(ChatMessage.implementation, {
    speaker: { alias: localize("Card.narrator") },
    content,
    ...audienceFor("gm", ""),
  });
}
