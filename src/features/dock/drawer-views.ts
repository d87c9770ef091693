// What opens from the dock's buttons: a character's skills, Knacks and other choices, and the GM's tools.
import { actorAt } from "../../platform/foundry/documents";
import { localize } from "../../platform/foundry/localize";
import { combatantsOf, combatOf } from "../../platform/world/fights";
import { table } from "../../platform/world/table";
import { whyRefused } from "../../platform/world/why-refused";
import { sceneLayoutOf, tokenOf } from "../../platform/world/zones";
import { addOnGame } from "../../rules/engine/registry";
import type { Character } from "../../rules/model/character";
import { POOLS, type PoolName } from "../../rules/model/pool";
import { toolViews, type ToolView } from "../../ui/apps/gm-tools";
import type { BlockView } from "../../ui/blocks/block";
import { blocksFor, buttonsFor, type ButtonView } from "../../ui/blocks/drawing";
import { chipsView, type ChipsView } from "../../ui/format/chips";
import { knackViews, type KnackView } from "../sheets/views";
import { rowView, zoneView, type CombatantView, type ZoneView } from "../turns/views";
import { heldBy, skillButtons, type HeldView, type SkillButtonView } from "./hero-view";
import { roundSteps, type StepView } from "./next-step";
import { dockFight, dockLayout, type Drawer } from "./state";

export interface CharacterView extends ZoneView {
  name: string;
  held: HeldView[];
  /** The GM gives and takes them. */
  chips: ChipsView | false;
  turn: CombatantView | null;
  guard: boolean;
  pressure: boolean;
  blocks: BlockView[];
  buttons: ButtonView[];
  features: string[];
}

interface ToolsView {
  session: StepView[];
  round: StepView[];
  objective: string;
}

/** Each member that is set is one section of the drawer. */
export interface DrawerView {
  actor?: string;
  character?: Partial<CharacterView>;
  skills?: SkillButtonView[];
  knacks?: (KnackView & { uuid: string })[];
  gm?: ToolsView;
  tools?: ToolView[];
  /** The label of the button that moves the dock. */
  moveDock?: string;
}

export function characterView(character: Character): CharacterView {
  const { uuid, name, kind, pressure } = character;
  const scene = game.scenes.current;
  const combat = combatOf(uuid);
  const [combatant] = combat ? combatantsOf(combat, uuid) : [];
  const turn = combatant ? rowView(combatant) : null;
  const onSheet = { character, editing: false, playable: true };
  return {
    name,
    held: heldBy(character),
    chips: game.user.isGM && kind === "hero" && chipsView(character.chips),
    turn: turn && { ...turn, holdings: [] },
    ...(!turn && zoneView(tokenOf(uuid, scene), true)),
    guard: !turn?.guard && !whyRefused({ type: "fullDefense", actor: uuid }),
    pressure: !turn && pressure !== null,
    blocks: [
      ...(character.tracks ? blocksFor("pools", onSheet) : POOLS.flatMap((pool) => poolBlocks(character, pool))),
      ...blocksFor("vitals", onSheet),
    ],
    buttons: pressure === null ? buttonsFor("sheetButtons", onSheet) : [],
    features: scene && !game.user.isGM ? sceneLayoutOf(scene).features : [],
  };
}

/** Undefined for a pressure, and for something that others roll for. */
export function skillsToRoll(character: Character): SkillButtonView[] | undefined {
  return character.pressure === null && !character.passive ? skillButtons(character) : undefined;
}

/** A house rule's boxes in place of the pool. */
function poolBlocks(character: Character, pool: PoolName): BlockView[] {
  const blocks = character[pool].max > 0 ? blocksFor("pool", { character, pool, editing: false, playable: true }) : [];
  return blocks.map((block) => ({ heading: localize(`Track.${pool}`), ...block }));
}

async function knacksOf(uuid: string): Promise<DrawerView["knacks"]> {
  const actor = actorAt(uuid);
  const knacks = actor ? await knackViews(actor) : [];
  return knacks.map((knack) => ({ ...knack, uuid: actor?.items.get(knack.id ?? "")?.uuid ?? "" }));
}

function menuView(): DrawerView {
  const moveDock = localize(dockLayout.get().edge === "top" ? "Dock.moveDown" : "Dock.moveUp");
  return { tools: toolViews(), moveDock };
}

function gmToolsView(): ToolsView {
  const fight = dockFight();
  const session = ["startSession", "endScene", "endAct"].map((click) => ({ click, label: localize(`Party.${click}`) }));
  return {
    session: addOnGame() ? [] : [...session, { click: "closeSession", label: localize("Tally.button") }],
    round: fight ? Object.values(roundSteps(fight)).filter((step) => step !== false) : [],
    objective: game.scenes.current ? sceneLayoutOf(game.scenes.current).objective : "",
  };
}

/** Null for a drawer that holds cards, or whose character has gone. */
export async function drawerView({ name, subject: actor }: Drawer): Promise<DrawerView | null> {
  const { isGM } = game.user;
  const hasSteps = isGM && (!addOnGame() || dockFight() !== undefined);
  if (name === "tools") return { ...menuView(), gm: hasSteps ? gmToolsView() : undefined };
  const character = actorAt(actor)?.isOwner ? table.character(actor) : undefined;
  if (!character) return null;
  const skills = skillsToRoll(character);
  if (character.addOn) {
    return { actor, character: { name: character.name, blocks: blocksFor("drawer", { character }) } };
  }
  if (name === "skills") return { actor, skills };
  if (name === "knacks") return { actor, knacks: await knacksOf(actor) };
  const rest = isGM ? { skills, knacks: await knacksOf(actor) } : menuView();
  return { actor, character: characterView(character), ...rest };
}
