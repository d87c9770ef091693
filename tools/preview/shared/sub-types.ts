import type { Module, SystemManifest } from "./protocol";

/** The sub-types of a kind of document that a world may use. A module's have its id and a dot in front. */
export function subTypesOf(documentName: string, system: SystemManifest, modules: readonly Module[]): string[] {
  const ofModules = modules
    .filter(({ active }) => active)
    .flatMap(({ id, documentTypes }) =>
      Object.keys(documentTypes?.[documentName] ?? {}).map((type) => `${id}.${type}`),
    );
  return ["base", ...Object.keys(system.documentTypes?.[documentName] ?? {}), ...ofModules];
}
