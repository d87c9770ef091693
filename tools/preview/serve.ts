import { messageOf, UserError } from "../build/command";
import type { ClientBundle } from "./server/bundle";
import { startHost } from "./server/host";
import { loadModules } from "./server/modules";
import { loadSystem } from "./server/system";
import { getProperty } from "./shared/objects";
import type { Generation } from "./shared/protocol";

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UserError(`PORT must be a whole number from 0 to 65535, not "${text}".`);
}

function readGeneration(text: string): Generation {
  if (text === "13") return 13;
  if (text === "14") return 14;
  throw new UserError(`GENERATION must be 13 or 14, not "${text}".`);
}

/** Serves a world with sample actors until the process ends. Returns the text that tells the user its address. */
export async function servePreview(
  folder: string,
  client: ClientBundle,
  moduleFolders: string[] = [],
): Promise<string> {
  const port = readPort(process.env.PORT || "31931");
  const generation = readGeneration(process.env.GENERATION || "14");
  try {
    const system = await loadSystem(folder);
    const modules = await loadModules({ enabled: moduleFolders }, system.manifest, generation);
    const { url } = await startHost({ system, modules, client, generation, port, seed: true });
    return [
      `${system.manifest.title} is running in a preview (not Foundry), imitating V${generation}.`,
      `  Gamemaster  ${url}?user=gm`,
      `  A player    ${url}?user=player1`,
      ...modules.map(({ manifest }) => `  Module      ${manifest.title} ${manifest.version}`),
      "The world lasts until you press Ctrl+C.",
    ].join("\n");
  } catch (error) {
    const unavailable = getProperty(error, "syscall") === "listen";
    throw new UserError(
      unavailable ? `Port ${port} is in use or reserved. Set PORT to choose another.` : messageOf(error),
    );
  }
}
