import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const keysAfter = (text, start) =>
  [...text.slice(text.indexOf(start)).matchAll(/^ {2}(\w+)[:,]/gm)].map(([, name]) => name);

test("the API offers every command, and its page lists exactly what it offers", () => {
  const [api, commands, page] = ["src/features/macros/api.ts", "src/features/macros/commands.ts", "docs/api.md"].map(
    (file) => readFileSync(file, "utf8"),
  );
  const offered = /const COMMANDS = \[([^\]]*)/.exec(api)[1].match(/\w+/g);
  expect(offered).toEqual(keysAfter(commands, "export const commands"));
  const listed = new Set([...page.matchAll(/`(\w+)\(/g)].map(([, name]) => name));
  expect([...listed].sort()).toEqual([...offered, ...keysAfter(api, "export const api")].sort());
});
