// A skill list as a JSON file.
import { checkedList, flaw, type Reading } from "./checking";
import type { UsualName } from "./keys";
import type { ListedSkill } from "./listed";

/** Dozens of times the longest list. */
const MOST_KILOBYTES = 1000;

/** A skill to a line, each with its name, for someone who would rather edit the file. */
export function fileText(skills: readonly ListedSkill[], usualName: UsualName): string {
  const lines = skills.map(
    ({ key, name = usualName(key), ...rest }) => `    ${JSON.stringify({ key, name, ...rest })}`,
  );
  return `{\n  "skills": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

/** Windows programs may save UTF-16. The decoder drops the byte-order mark. */
function textIn(bytes: Uint8Array): string | undefined {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export async function listInFile(file: Blob, usualName: UsualName): Promise<Reading> {
  if (file.size > MOST_KILOBYTES * 1000) return { flaw: flaw("tooBig", { limit: MOST_KILOBYTES }) };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { flaw: flaw("unreadable") };
  const text = textIn(new Uint8Array(bytes))?.trim();
  if (text === undefined) return { flaw: flaw("encoding") };
  let data: unknown;
  try {
    data = text ? JSON.parse(text) : [];
  } catch (error) {
    return { flaw: flaw("notJson", { cause: error instanceof Error ? error.message : "" }) };
  }
  return checkedList(data, usualName);
}
