import type { Data } from "./objects";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

/** The stored data of every world document, by document name. */
export type World = Record<string, Data[]>;

export interface Write {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  /** Whole documents for a creation, differences for an update, only `_id` for a deletion. */
  entries: Data[];
  options: Data;
}

export interface PackManifest {
  name: string;
  label: string;
  path: string;
  type: string;
  ownership?: Record<string, string>;
}

/** The part of a manifest that systems and modules share. */
export interface PackageManifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  documentTypes?: Record<string, Record<string, unknown>>;
  packs?: PackManifest[];
  styles?: (string | { src: string; layer?: string | null })[];
  /** A file that names a `system` or a `module` applies only while that package is active. */
  languages?: { lang: string; path: string; system?: string; module?: string }[];
}

export interface Compatibility {
  minimum?: string | number;
  maximum?: string | number;
}

export interface RelatedPackage {
  id: string;
  compatibility?: Compatibility;
}

export interface ModuleManifest extends PackageManifest {
  library?: boolean;
  flags?: Data;
  compatibility?: Compatibility;
  relationships?: { systems?: RelatedPackage[]; requires?: RelatedPackage[] };
}

/** An entry of `game.modules`. */
export interface Module extends ModuleManifest {
  active: boolean;
}

export interface SystemManifest extends PackageManifest {
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  socket?: boolean;
}

export interface Welcome {
  kind: "welcome";
  tabId: number;
  userId: string;
  activeUserIds: string[];
  manifest: SystemManifest;
  /** Every installed module, ordered by id. */
  modules: Module[];
  world: World;
  /** The system's by their names, and each active module's by its id, a dot and the name. */
  packs: Record<string, Data[]>;
  /** Milliseconds since the server started. */
  serverTime: number;
  /** This tab has joined as the GM, and must set up the demonstration. */
  seed: boolean;
  /** Why the world is not being saved. Empty if nothing is wrong. */
  saveProblem: string;
}

export type ClientMessage =
  | { kind: "time"; requestId: number }
  | { kind: "seeded"; requestId: number }
  | { kind: "write"; requestId: number; write: Write }
  | { kind: "emit"; channel: string; payload: unknown };

export type ServerMessage =
  | Welcome
  | { kind: "written"; write: Write; userId: string; requestId?: number }
  | { kind: "refused"; requestId: number; reason: string; forbidden: boolean }
  | { kind: "emit"; channel: string; payload: unknown; senderId: string }
  | { kind: "time"; requestId: number; serverTime: number }
  | { kind: "seeded"; requestId: number }
  | { kind: "saveProblem"; problem: string }
  | { kind: "presence"; userId: string; active: boolean };

/** Messages counted at one end of a link, from the tab's point of view. */
export interface MessageCounts {
  sent: number;
  received: number;
}
