import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { manifest } from "../../tools/build/project";
import { runCli } from "../../tools/cli/commands";
import { parseReleaseUrls } from "../../tools/release/urls";
import { writeRelease } from "../../tools/release/archive";
import { contents, scratch, under } from "./scratch";

const RELEASES = "https://github.com/owner/name/releases";
const BUILD = { "system.json": '{"id":"field-manual-1931"}', "field-manual-1931.js": "script", "lang/en.json": "{}" };

describe("release URLs", () => {
  it.each(["https://example.com/fm", "https://example.com/fm/"])("are filled in from %s", (base) => {
    expect(parseReleaseUrls([base])).toEqual({
      manifest: "https://example.com/fm/system.json",
      download: "https://example.com/fm/field-manual-1931.zip",
    });
  });

  it("on GitHub pin the download, and let the manifest follow the latest release", () => {
    expect(parseReleaseUrls([`${RELEASES}/download/v${manifest.version}`])).toEqual({
      manifest: `${RELEASES}/latest/download/system.json`,
      download: `${RELEASES}/download/v${manifest.version}/field-manual-1931.zip`,
    });
  });

  it.each([
    [[""], /not an http/],
    [["example.com/fm"], /not an http/],
    [["ftp://example.com"], /not an http/],
    [["https://"], /not an http/],
    [["https:///fm"], /not an http/],
    [["https://example.com/a b"], /not an http/],
    [["--base"], /not an http/],
    [["https://me:secret@example.com"], /^(?!.*secret).*password/s],
    [["https://example.com/fm?token=1"], /query/],
    [["https://example.com/fm#"], /fragment/],
    [["https://example.com/system.json"], /names a file/],
    [["https://example.com", "https://example.org"], /one address/],
    [[`${RELEASES}/download/v99.0.0`], /The tag is v99\.0\.0, but the version/],
    [[`${RELEASES}/download/v${manifest.version}-beta`], /The tag is/],
  ])("refuse %j", (args, message) => {
    expect(() => parseReleaseUrls(args)).toThrow(message);
  });
});

it.each([[[]], [["https://example.com"]]])(
  "the zip holds the build, and the manifest that is beside it, given %j",
  (args) => {
    const out = scratch();
    writeRelease(scratch(BUILD), out, parseReleaseUrls(args));
    const beside = readFileSync(join(out, "system.json"), "utf8");
    const zipped = Object.entries(unzipSync(readFileSync(join(out, "field-manual-1931.zip"))));
    expect(Object.fromEntries(zipped.map(([path, bytes]) => [path, strFromU8(bytes)]))).toEqual({
      ...BUILD,
      "system.json": beside,
    });
    expect(Object.keys(JSON.parse(beside))).toEqual(args.length > 0 ? ["id", "manifest", "download"] : ["id"]);
  },
);

describe("the command", () => {
  const run = (...args) => runCli(scratch(under("dist", BUILD)), args);

  it.each([[[]], [["help"]], [["-h"]], [["install", "--help"]]])("explains itself, given %j", async (args) => {
    expect(await run(...args)).toContain("install [data folder]");
  });

  it("gives its version", async () => {
    expect(await run("--version")).toBe(manifest.version);
  });

  it("installs the build that is beside it", async () => {
    const foundry = scratch({ "Data/systems/": "" });
    expect(await run("install", foundry)).toContain("Restart Foundry");
    expect(contents(foundry)).toEqual(under("Data/systems/field-manual-1931", BUILD));
  });

  it("refuses mistakes, in its own terms", async () => {
    await expect(run("instal")).rejects.toThrow(/no command "instal".*Usage/s);
    await expect(run("preview", "8080")).rejects.toThrow(/Unexpected argument '8080'.*PORT/s);
    await expect(run("install", scratch())).rejects.toThrow(
      /does not look like Foundry's.*field-manual-1931 install "path/s,
    );
  });
});
