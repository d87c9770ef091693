// A skill list as a file: JSON, or plain names.
import { flaw, wellFormedList, type ParsedList } from "./checking";
import type { UsualName } from "./keys";
import type { ListedSkill } from "./listed";

/** Far larger than any valid list. */
const MOST_KILOBYTES = 1000;

/** A skill to a line, each with its name, for someone who would rather edit the file. */
export function fileText(skills: readonly ListedSkill[], usualName: UsualName): string {
  const lines = skills.map(
    ({ key, name = usualName(key), ...rest }) => `    ${JSON.stringify({ key, name, ...rest })}`,
  );
  return `{\n  "skills": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

/** Windows programs may save UTF-16, which starts with a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}

/** Undefined if the bytes are not valid text. The decoder drops the byte-order mark. */
function textIn(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A name to a line, with or without a bullet or a number; or all on one line, between commas or semicolons. */
function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/);
  const names = lines.length === 1 ? text.split(/[,;\t]/) : lines.map((line) => line.replace(/[,;]\s*$/, ""));
  return names
    .map((name) =>
      name
        .replace(/^\s*([-*•]|\d+[.)])\s+/, "")
        .trim()
        .replace(/^"(.*)"$/, "$1"),
    )
    .filter(Boolean);
}

/** It need not be fit to play: the editor says what is missing. */
function listOfSkills(data: unknown, usualName: UsualName): ParsedList {
  const list = wellFormedList(data, usualName);
  return list.skills?.length === 0 ? { flaw: flaw("empty") } : list;
}

export async function listInFile(file: Blob, usualName: UsualName): Promise<ParsedList> {
  if (file.size > MOST_KILOBYTES * 1000) return { flaw: flaw("tooBig", { limit: MOST_KILOBYTES }) };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { flaw: flaw("unreadable") };
  const text = textIn(new Uint8Array(bytes))?.trim();
  if (text === undefined) return { flaw: flaw("encoding") };
  if (!/^[[{]/.test(text)) return listOfSkills(namesIn(text), usualName);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    return { flaw: flaw("notJson", { cause: error instanceof Error ? error.message : "" }) };
  }
  return listOfSkills(data, usualName);
}
