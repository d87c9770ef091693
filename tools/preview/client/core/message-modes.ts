import { generation } from "./session";

export type Privacy = "public" | "gm" | "blind" | "self";

interface Mode {
  privacy: Privacy;
  label: string;
}

const PUBLIC: Mode = { privacy: "public", label: "Public Roll" };
const GM: Mode = { privacy: "gm", label: "Private GM Roll" };
const BLIND: Mode = { privacy: "blind", label: "Blind GM Roll" };
const SELF: Mode = { privacy: "self", label: "Self Roll" };

/** The name of both the core setting and the creation option. */
export const MODE_OPTION = generation >= 14 ? "messageMode" : "rollMode";

/** This generation's modes, the default first. */
export const MESSAGE_MODES: Record<string, Mode> =
  generation >= 14
    ? { public: PUBLIC, gm: GM, blind: BLIND, self: SELF, ic: { privacy: "public", label: "In Character" } }
    : { publicroll: PUBLIC, gmroll: GM, blindroll: BLIND, selfroll: SELF };
