import type { PackageManifest } from "../../shared/protocol";
import { element } from "./dom";
import { activeModules, session } from "./session";

type PackageType = "systems" | "modules";

function scriptURLs(type: PackageType, { id, version, esmodules = [] }: PackageManifest): string[] {
  return esmodules.map((path) => `${location.origin}/${type}/${id}/${path}?v=${version}`);
}

/** Resolves when the element has loaded or has failed to. The browser itself logs a failure. */
function addToHead(resource: HTMLElement): Promise<unknown> {
  return new Promise((resolve) => {
    resource.addEventListener("load", resolve);
    resource.addEventListener("error", resolve);
    document.head.append(resource);
  });
}

function loadStyles(type: PackageType, { id, styles = [] }: PackageManifest): Promise<unknown>[] {
  const defaultLayer = type === "systems" ? "system" : "modules";
  return styles.map((style) => {
    const { src, layer = defaultLayer } = typeof style === "string" ? { src: style } : style;
    const layerClause = layer === null ? "" : `layer(${layer})`;
    return addToHead(element("style", {}, `@import "${type}/${id}/${src}" ${layerClause};`));
  });
}

/**
 * Uses script elements rather than `import()`, so that a module that throws does not stop the world from loading, and
 * `init` does not wait for a module's top-level `await`.
 */
async function runModules(modules: PackageManifest[]): Promise<void> {
  for (const src of modules.flatMap((module) => scriptURLs("modules", module))) {
    await addToHead(element("script", { type: "module", src }));
  }
}

/** Loads styles and scripts: library modules first, then the system, then the other modules. */
export async function loadPackages(): Promise<void> {
  const libraries = activeModules().filter(({ library }) => library);
  const others = activeModules().filter(({ library }) => !library);
  const styles = [
    ...libraries.flatMap((module) => loadStyles("modules", module)),
    ...loadStyles("systems", session.manifest),
    ...others.flatMap((module) => loadStyles("modules", module)),
  ];
  await runModules(libraries);
  for (const url of scriptURLs("systems", session.manifest)) await import(/* @vite-ignore */ url);
  await runModules(others);
  await Promise.all(styles);
}
