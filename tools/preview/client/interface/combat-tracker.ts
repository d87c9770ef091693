import type { Data } from "../../shared/objects";
import { ApplicationV2 } from "../applications/application";
import type { RenderOptions } from "../applications/options";
import { onChange } from "../core/changes";
import { CONFIG, getDocumentClass } from "../core/config";
import { closest } from "../core/dom";
import { combats, users } from "../documents/collections";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { COMBAT_PARTS } from "./combat-parts";
import type { SidebarTab } from "./sidebar";

const COMBAT_METHODS = ["startCombat", "endCombat", "rollAll", "rollNPC"] as const;
const STEP_METHODS = ["nextTurn", "previousTurn", "nextRound", "previousRound"] as const;

const ROW_ACTIONS: Record<string, (combatant: Combatant) => unknown> = {
  activateCombatant: ({ token }) => token?.object?.control(),
  rollInitiative: ({ combat, id }) => combat?.rollInitiative([String(id)]),
  toggleHidden: (combatant) => combatant.update({ hidden: !combatant.hidden }),
  async toggleDefeated(combatant) {
    const active = !combatant.isDefeated;
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active, overlay: true });
    await combatant.update({ defeated: active });
  },
};

function combatantAt(event: Event): Combatant | undefined {
  return combats.viewed?.combatants.get(closest(event, "[data-combatant-id]")?.dataset.combatantId);
}

async function onAction(event: MouseEvent, { dataset: { action = "" } }: HTMLElement): Promise<unknown> {
  if (action === "createCombat") return getDocumentClass("Combat").create({ active: true });
  const method = [...COMBAT_METHODS, ...STEP_METHODS].find((name) => name === action);
  if (method) return combats.viewed?.[method]();
  const combatant = combatantAt(event);
  return combatant && ROW_ACTIONS[action]?.(combatant);
}

export class CombatTracker extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["combat-sidebar"],
    window: { frame: false, title: "Combat Tracker" },
    // Not tracked: an action may wait on a dialog for as long as the user likes.
    actions: Object.fromEntries(
      ["createCombat", ...COMBAT_METHODS, ...STEP_METHODS, ...Object.keys(ROW_ACTIONS)].map((name) => [name, onAction]),
    ),
  };

  popout: CombatTracker | undefined;

  get viewed(): Combat | null {
    return combats.viewed;
  }

  get isPopout(): boolean {
    return this.options.window.frame;
  }

  /** A second tracker in a window, with render hooks of its own. */
  renderPopout(): Promise<CombatTracker> {
    const position = { left: 16, top: 48, width: 300 };
    const options = { id: "combat-popout", classes: ["sidebar-popout"], window: { frame: true }, position };
    this.popout ??= new CombatTracker(options);
    return this.popout.render({ force: true });
  }

  override render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    void this.popout?.render();
    return super.render(options, more);
  }

  override async _prepareContext(): Promise<Data> {
    return { user: users.current };
  }

  override async _renderFrame(): Promise<HTMLElement> {
    const frame = await super._renderFrame();
    frame.addEventListener("dblclick", (event) => {
      const actor = combatantAt(event)?.actor;
      if (actor?.testUserPermission(users.current, "OBSERVER")) void actor.sheet?.render({ force: true });
    });
    return frame;
  }

  /** Replaces the sidebar's empty panel, and copies its attributes so that the tabs still work. */
  override _insertElement(frame: HTMLElement): void {
    for (const { name, value } of document.getElementById(frame.id)?.attributes ?? []) {
      frame.setAttribute(name, name === "class" ? `${value} ${frame.className}` : value);
    }
    super._insertElement(frame);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    return Object.entries(COMBAT_PARTS).map(([name, build]) => {
      const part = build(this.viewed);
      part.dataset.applicationPart = name;
      return part;
    });
  }

  /** Keeps elements that a system added beside the parts, so a render hook that always appends leaves visible duplicates. */
  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    for (const fresh of parts) {
      const stale = content.querySelector(`[data-application-part="${fresh.dataset.applicationPart}"]`);
      const scrollTop = stale?.scrollTop ?? 0;
      if (stale) stale.replaceWith(fresh);
      else content.append(fresh);
      fresh.scrollTop = scrollTop;
    }
  }
}

export const combatTracker = new CombatTracker();

export const combatTab: SidebarTab = {
  id: "combat",
  label: "Combat",
  popOut: () => combatTracker.renderPopout(),
  mount() {
    let shown = combats.viewed;
    const redraw = (): void => {
      shown = combats.viewed;
      void combatTracker.render();
    };
    onChange(["Combat", "Combatant"], redraw);
    onChange(["Scene"], () => {
      if (shown !== combats.viewed) redraw();
    });
  },
};
