// Runs the command behind `npm start` with a home folder of its own, and opens the page that it serves.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../tools/build/project";
import { test as base, expect } from "./driver";
import { ScriptedDice } from "./driver/dice";
import { Problems } from "./driver/problems";

/** The variables that lead to the user's data folder, on every platform. */
export const homeAt = (home) => ({ HOME: home, USERPROFILE: home, XDG_DATA_HOME: home, LOCALAPPDATA: home });

/** Resolves when the command has printed its addresses, or has ended. */
async function launch(home, args, env, running) {
  const child = spawn(process.execPath, ["--import", "tsx", "tools/preview/start.ts", ...args], {
    cwd: ROOT,
    env: { ...process.env, ...homeAt(home), INIT_CWD: home, PORT: "0", GENERATION: "14", ...env },
  });
  const closed = once(child, "close");
  const server = {
    output: "",
    errors: "",
    /** Gives the exit code. */
    async stop(signal = "SIGINT") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
  running.push(server);
  child.stdout.on("data", (text) => (server.output += text));
  child.stderr.on("data", (text) => (server.errors += text));
  await Promise.race([once(child.stdout, "data"), closed]);
  return Object.assign(server, {
    url: server.output.match(/http\S+/)?.[0],
    file: server.output.match(/as you play, in (.+)/)?.[1],
  });
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  home: async ({}, use) => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), "field manual home ")));
    await use(home);
    rmSync(home, { recursive: true, force: true });
  },
  /** `start(["--fresh"], { GENERATION: "13" })` */
  start: async ({ home }, use) => {
    const running = [];
    await use((args = [], env = {}) => launch(home, args, env, running));
    for (const server of running) await server.stop("SIGKILL");
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  dice: async ({}, use) => {
    let ranOut = false;
    const dice = new ScriptedDice(() => (ranOut = true));
    await dice.start();
    await use(dice);
    dice.stop();
    expect({ ranOut, unused: dice.remaining }).toEqual({ ranOut: false, unused: 0 });
  },
  /** Opens the two-seat page in a browser of its own. `player` and `gm` work with the locators of play.ts. */
  visit: async ({ browser, dice }, use) => {
    const problems = new Problems();
    const contexts = [];
    await use(async (url, options = {}) => {
      const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
      contexts.push(context);
      await dice.install(context);
      const page = await context.newPage();
      problems.watch(page, "visitor");
      await page.goto(url);
      await page.locator("body[data-state=ready]").waitFor();
      const seat = (name) => ({
        get page() {
          return page.frame(name);
        },
      });
      return { page, player: seat("player1"), gm: seat("gm"), expectError: (pattern) => problems.expect(pattern) };
    });
    const unexpected = problems.unexpected();
    for (const context of contexts) await context.close();
    expect(unexpected).toEqual([]);
  },
});

export const seatButton = (page, name) => page.getByRole("group", { name: "Seat" }).getByRole("button", { name });
export const tokenOf = (seat, name) => seat.page.locator("#board").getByRole("group", { name, exact: true });
