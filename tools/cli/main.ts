#!/usr/bin/env node
// The npm package's command. It runs from cli/, once tools/cli/bundle.ts has compiled it.
import { fileURLToPath } from "node:url";
import { runCommand } from "../build/command";
import { runCli } from "./commands";

const packageFolder = fileURLToPath(new URL("..", import.meta.url));

await runCommand(async () => {
  const output = await runCli(packageFolder, process.argv.slice(2));
  console.log(output);
});
