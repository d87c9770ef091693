// The tests erase the world that they run in. This is asked before every login, because the system writes as soon
// as a GM arrives.
import { messageOf, UserError } from "../../../../tools/build/command";
import { manifest } from "../../../../tools/build/project";

export const TEST_WORLD = "disposable-test-world";

const HOW =
  `These tests erase the world that they run in. Create a ${manifest.title} world whose Data Path is ` +
  `"${TEST_WORLD}", launch it, and run\n  FOUNDRY_URL=<its address> npm run test:foundry\nSee docs/release.md.`;

function refuse(problem: string): never {
  throw new UserError(`${problem}\n${HOW}`);
}

/** The server's address, ending in a slash. It may have a route prefix, or be copied from the address bar. */
export function readAddress(text: string | undefined): string {
  if (!text) refuse("FOUNDRY_URL is not set, and there is no default.");
  const url = /^https?:\/\//i.test(text) ? URL.parse(text) : null;
  if (!url) refuse(`FOUNDRY_URL must be an http or https address, not "${text}".`);
  if (url.username || url.password) refuse("FOUNDRY_URL must not hold a user name or password.");
  return `${url.origin}${url.pathname.replace(/(\/(game|join|setup))?\/*$/, "")}/`;
}

async function statusOf(url: string) {
  try {
    const response = await fetch(`${url}api/status`, { redirect: "error", signal: AbortSignal.timeout(10_000) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const status = await response.json();
    if (typeof status?.version !== "string") throw new Error("its status names no version");
    return status;
  } catch (error) {
    return refuse(`No Foundry server answers at ${url} (${messageOf(error.cause ?? error) || error.cause.code}).`);
  }
}

/** Refuses unless the server is running the test world on this version of the system. Gives Foundry's generation. */
export async function requireTestWorld(url: string): Promise<13 | 14> {
  const { active, version, world, system, systemVersion } = await statusOf(url);
  if (!active) refuse(`Foundry at ${url} has no world launched.`);
  if (world !== TEST_WORLD) refuse(`The world "${world}" is not marked as a test world. Nothing was changed.`);
  if (system !== manifest.id) refuse(`The test world uses the system "${system}". Nothing was changed.`);
  if (systemVersion !== manifest.version) {
    throw new UserError(
      `Foundry has version ${systemVersion} of the system, and these tests are for ${manifest.version}. ` +
        'Close Foundry and run "npm run install:foundry".',
    );
  }
  const generation = Number.parseInt(version);
  if (generation !== 13 && generation !== 14)
    throw new UserError(`The tests know Foundry V13 and V14, not ${version}.`);
  return generation;
}
