import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../build/command";
import { manifest } from "../build/project";
import { findInstallFolder, thisMachine } from "../install/data-folder";
import { install, withoutAddOns } from "../install/install";
import { FLAGS_USAGE, readOptions } from "../preview/options";

const HELP = `${manifest.title}, a game system for Foundry VTT V13 and V14.

Usage:
  ${manifest.id} install [data folder]   Copy the system into Foundry. With no folder, look in the usual places.
  ${manifest.id} preview [flags]         Try it in a browser, in a stand-in for Foundry.
  ${manifest.id} --help
  ${manifest.id} --version

Either takes --with <add-on> for an add-on game, such as --with d20.
The preview's flags are ${FLAGS_USAGE}
It takes its port from PORT (31931), and the Foundry version to imitate from GENERATION (13 or 14).`;

async function preview(packageFolder: string, args: readonly string[]): Promise<string> {
  const options = readOptions(`${manifest.id} preview`, args, thisMachine(), packageFolder);
  const read = (name: string): string => readFileSync(join(packageFolder, "cli", name), "utf8");
  const { servePreview } = await import("../preview/serve");
  const client = { script: read("preview.js"), styles: read("preview.css") };
  return servePreview(join(packageFolder, "dist"), client, options);
}

/** Runs a command line, and returns the text to print. */
export async function runCli(packageFolder: string, argv: readonly string[]): Promise<string> {
  const [command = "help", ...args] = argv;
  if (command === "help" || argv.includes("--help") || argv.includes("-h")) return HELP;
  if (["version", "--version", "-v"].includes(command)) return manifest.version;
  if (command === "preview") return preview(packageFolder, args);
  if (command !== "install") throw new UserError(`There is no command "${command}".\n\n${HELP}`);
  const { rest, addOns } = withoutAddOns(args, packageFolder);
  const target = findInstallFolder(`${manifest.id} install`, rest, thisMachine());
  return install(join(packageFolder, "dist"), target, addOns);
}
