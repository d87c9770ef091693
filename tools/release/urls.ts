import { UserError } from "../build/command";
import { type FoundryPackage, SYSTEM } from "../build/packages";
import { manifest } from "../build/project";

export const ZIP_NAME = `${manifest.id}.zip`;

/** Every module's is module.json, and they share one folder. */
export function releasedManifestName({ manifestFile, id }: FoundryPackage): string {
  return manifestFile === "system.json" ? manifestFile : `${id}.json`;
}

export interface ReleaseUrls {
  /** Where Foundry looks for updates, so it should stay the same from version to version. */
  manifest: string;
  download: string;
}

const EXAMPLE = "  npm run package -- https://example.com/field-manual";
const TAGGED_RELEASE = /^(?<releases>.*\/releases)\/download\/(?<tag>.+)$/;

function refuse(problem: string): never {
  throw new UserError(`${problem} Give the web address of the folder that will hold both files:\n${EXAMPLE}`);
}

function parseBaseUrl(text: string): URL {
  const url = /^https?:\/\/[^\s/]\S*$/i.test(text) ? URL.parse(text) : null;
  if (!url) refuse(`"${text}" is not an http or https address.`);
  if (url.username || url.password) refuse("The address holds a user name or password, which would be published.");
  if (/[?#]/.test(text)) refuse(`"${text}" has a query or fragment, so a file name cannot follow it.`);
  if (/\.(json|zip)\/*$/i.test(url.pathname)) refuse(`"${text}" names a file.`);
  return url;
}

/** Takes the command's arguments. With none, there are no URLs. */
export function parseReleaseUrls(args: readonly string[], shipped = SYSTEM): ReleaseUrls | undefined {
  const [text, ...extra] = args;
  if (text === undefined) return undefined;
  if (extra.length > 0) refuse("The command takes one address at most.");
  const url = parseBaseUrl(text);
  const base = url.href.replace(/\/+$/, "");
  const { releases, tag } = TAGGED_RELEASE.exec(base)?.groups ?? {};
  if (tag && tag !== `v${manifest.version}`) {
    throw new UserError(
      `The tag is ${tag}, but the version in system.json is ${manifest.version}. ` +
        `Tag it v${manifest.version}, or change the version in system.json and package.json.`,
    );
  }
  const isGitHubRelease = releases !== undefined && url.hostname === "github.com";
  const manifestBase = isGitHubRelease ? `${releases}/latest/download` : base;
  return { manifest: `${manifestBase}/${releasedManifestName(shipped)}`, download: `${base}/${shipped.id}.zip` };
}
