import { wasMadeHere } from "../data/made-here";
import { systemPath } from "../data/system";
import { type Character, isBroken, isOut } from "../rules/character";
import { isInFullDefense, setupsOf } from "../rules/holdings";
import { POOLS } from "../rules/pools";
import { hasConceded } from "../rules/turns";
import { characterData, update } from "./documents";
import { inTurn } from "./queue";
import { Setting } from "./settings";
import { seen, table } from "./table";
import { say } from "./words";

interface Mark {
  id: string;
  icon?: string;
  /** The field of `system` that it follows. While a pool stays the same, its mark can be set by hand. */
  follows: string;
  applies: (character: Character) => boolean;
  overlay?: boolean;
}

const MARKS: Mark[] = [
  { id: "out", follows: "grit", applies: isOut, overlay: true },
  { id: "broken", follows: "resolve", applies: isBroken },
  { id: "setup", follows: "holdings", applies: (character) => setupsOf(character, table).length > 0 },
  {
    id: "fullDefense",
    icon: "full-defense",
    follows: "holdings",
    applies: (character) => isInFullDefense(character, table),
  },
  {
    id: "conceded",
    icon: "concede",
    follows: "holdings",
    applies: (character) => hasConceded(character, table),
    overlay: true,
  },
];

/** The scene and house rules that everyone's marks were last brought into line with. */
export const markedUnder = new Setting<string>("markedUnder", "");

export function wearsHoldingMark(actor: Actor): boolean {
  return MARKS.some(({ id, follows }) => follows === "holdings" && actor.statuses.has(id));
}

/** The effect carries the Setups' names, for wherever Foundry or a module lists a token's effects. */
async function nameSetupMark(actor: Actor, character: Character): Promise<void> {
  const effect = actor.effects.find(({ statuses }) => statuses.has("setup"));
  const name = say("Setup.held", {
    name: setupsOf(character, table)
      .map((setup) => setup.name)
      .join(", "),
  });
  if (effect && effect.name !== name) await update(effect, { name });
}

/** Brings a token's marks into line with the fields that have changed. */
export async function syncStatuses(actor: Actor, changed: readonly string[]): Promise<void> {
  const stored = characterData(actor)?.toCharacter();
  if (!stored) return;
  const character = seen(stored);
  // New skills can move a hero's pools, and so can a house rule's notes.
  const moved = changed.some((field) => field === "skills" || field === "notes") ? [...changed, ...POOLS] : changed;
  for (const { id, applies, overlay = false } of MARKS.filter((mark) => moved.includes(mark.follows))) {
    const active = applies(character);
    if (actor.statuses.has(id) !== active) await actor.toggleStatusEffect(id, { active, overlay });
    if (id === "setup" && active) await nameSetupMark(actor, character);
  }
}

export function registerStatuses(): void {
  markedUnder.register();
  for (const { id, icon = id, follows } of MARKS) {
    // A mark that follows a holding is kept off the token's menu, since toggling it there would do nothing.
    const hud = follows !== "holdings";
    CONFIG.statusEffects.push({ id, name: `FM.Status.${id}`, img: systemPath(`assets/icons/${icon}.svg`), hud });
  }
  CONFIG.specialStatusEffects.DEFEATED = "out";

  Hooks.on("updateActor", (actor, changes, options) => {
    if (!changes.system || actor.pack || !wasMadeHere(options)) return;
    void inTurn(() => syncStatuses(actor, Object.keys(changes.system ?? {})));
  });
}
