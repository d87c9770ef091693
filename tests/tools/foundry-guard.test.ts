import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { manifest } from "../../tools/build/project";
import { startFoundryTests } from "../foundry/run";
import { readAddress, requireTestWorld, TEST_WORLD } from "../table/driver/foundry/guard";

const GOOD = {
  active: true,
  version: "13.351",
  world: TEST_WORLD,
  system: manifest.id,
  systemVersion: manifest.version,
};

async function serve(body: unknown, status = 200) {
  const requests: string[] = [];
  const server = createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    response.writeHead(status, { location: "/elsewhere" }).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, requests };
}

it.each([
  ["https://vtt.example", "https://vtt.example/"],
  ["https://vtt.example:30000/game", "https://vtt.example:30000/"],
  ["https://vtt.example/prefix/join/?a=1", "https://vtt.example/prefix/"],
])("reads the address %s", (typed, read) => {
  expect(readAddress(typed)).toBe(read);
});

it.each([undefined, "", "vtt.example:30000", "ftp://vtt.example", "http://", "https://gm:secret@vtt.example"])(
  "refuses the address %s",
  (typed) => {
    expect(() => readAddress(typed)).toThrow(/^FOUNDRY_URL/);
  },
);

it("accepts the test world, and gives Foundry's generation", async () => {
  expect(await requireTestWorld((await serve(GOOD)).url)).toBe(13);
  expect(await requireTestWorld((await serve({ ...GOOD, version: "14.367" })).url)).toBe(14);
});

it.each([
  ["a world with test in its name", { ...GOOD, world: "test" }, 200, /not marked as a test world/],
  ["a copy of the test world", { ...GOOD, world: `${TEST_WORLD}-kept` }, 200, /not marked as a test world/],
  ["a server that names no world", { ...GOOD, world: undefined }, 200, /not marked as a test world/],
  ["the setup screen", { active: false, version: "13.351" }, 200, /no world launched/],
  ["another system", { ...GOOD, system: "dnd5e" }, 200, /uses the system "dnd5e"/],
  ["another version of the system", { ...GOOD, systemVersion: "0.0.1" }, 200, /version 0\.0\.1/],
  ["another Foundry", { ...GOOD, version: "12.331" }, 200, /not 12\.331/],
  ["a web page", "<html>", 200, /No Foundry server/],
  ["other JSON", null, 200, /No Foundry server/],
  ["an error", GOOD, 500, /HTTP 500/],
  ["a redirect", GOOD, 302, /No Foundry server/],
])("refuses %s", async (_, body, status, message) => {
  const { url, requests } = await serve(body, status);
  await expect(requireTestWorld(url)).rejects.toThrow(message);
  expect(requests).toEqual(["GET /api/status"]);
});

describe("the command", { timeout: 60_000 }, () => {
  async function run(address: string, ...args: string[]) {
    const child = startFoundryTests(address, args, "pipe");
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { stdout, stderr, status };
  }

  // A run that looks for a browser fails on this path, so the other runs also show that they look for none.
  beforeAll(() => {
    vi.stubEnv("CHROME_PATH", "no-such-browser");
  });
  afterAll(() => {
    vi.unstubAllEnvs();
  });

  it("has no default address, and says so without looking for a browser", async () => {
    expect(await run("")).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/^FOUNDRY_URL is not set/) });
  });

  it("stops after one status request to a world that is not the test world", async () => {
    const { url, requests } = await serve({ ...GOOD, world: "our-campaign" });
    expect(await run(url)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^The world "our-campaign" is not marked/),
    });
    expect(requests).toEqual(["GET /api/status"]);
  });

  it("lists the tests for the server's generation, without looking for a browser", async () => {
    const { url } = await serve(GOOD);
    const { status, stdout } = await run(url, "--list");
    expect(status).toBe(0);
    expect(stdout).toContain("a fight from the compendiums, on three screens, as generation 13");
    expect(stdout).not.toMatch(/generation 14|V14|referee\.spec/);
  });

  it("looks for a browser once there is a test to run", async () => {
    const { url } = await serve(GOOD);
    const { stdout } = await run(url);
    expect(stdout).toContain('CHROME_PATH is "no-such-browser"');
  });
});
