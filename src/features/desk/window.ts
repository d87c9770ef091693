import { controlOf, singleClick } from "../../ui/apps/actions";
import type {
  ActionHandler,
  Parts,
  RenderContext,
  RenderOptions,
  WindowOptions,
} from "../../ui/apps/application-types";
import { SystemWindow } from "../../ui/apps/applications";
import { openWindow } from "../../ui/apps/opening";
import { holdFocus } from "../../ui/apps/redraw";
import { template } from "../../ui/apps/templates";
import { openAnswerForm } from "../actions/answer-form";
import { PARTY_CONTROLS } from "../party/commands";
import { announceScene } from "../zones/announce";
import { partyView, questionsView, sceneView, toolsView } from "./views";

/** One roll makes several updates. Waiting renders once for all of them, and after the referee has finished. */
const REFRESH_MS = 150;

/** By part. */
const VIEWS = { tools: toolsView, party: partyView, scene: sceneView, questions: questionsView };

async function onAnnounce(): Promise<void> {
  if (game.scenes.current) await announceScene(game.scenes.current);
}

/** The desk repeats the buttons that are in the dock, and uses the same handlers. */
function partyAction(name: string): ActionHandler {
  return (_event, target) => PARTY_CONTROLS[name]?.(controlOf(target));
}

class Desk extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["fm-desk"],
    window: { title: "FM.Tool.desk", resizable: true },
    position: { width: 820, top: 40, left: 230 },
    actions: {
      answer: singleClick((_event, { dataset }) => openAnswerForm(dataset.card)),
      announce: singleClick(onAnnounce),
      give: partyAction("give"),
      open: singleClick(partyAction("open")),
      tool: singleClick(partyAction("tool")),
      startSession: singleClick(partyAction("startSession")),
      endScene: singleClick(partyAction("endScene")),
      endAct: singleClick(partyAction("endAct")),
      closeSession: singleClick(partyAction("closeSession")),
    },
  };

  static override PARTS: Parts = Object.fromEntries(
    Object.keys(VIEWS).map((part) => [part, { template: template(`desk/${part}`) }]),
  );

  #refreshTimer: ReturnType<typeof setTimeout> | undefined;
  /** Foundry restores the focus only to elements with an id or a name, and these buttons have neither. */
  #restoreFocus: ((redrawn: HTMLElement) => void) | undefined;

  override onTableChange(): void {
    if (!this.rendered || this.#refreshTimer !== undefined) return;
    this.#refreshTimer = setTimeout(() => {
      this.#refreshTimer = undefined;
      for (const [part, view] of Object.entries(VIEWS)) this.renderIfChanged([part], view());
    }, REFRESH_MS);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    this.#restoreFocus = this.rendered ? holdFocus(this.element) : undefined;
    for (const [part, viewOf] of Object.entries(VIEWS)) {
      if (!options.parts?.includes(part)) continue;
      const view = viewOf();
      this.recordView([part], view);
      Object.assign(context, view);
    }
    return context;
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // The group, not its first button: a stray Space must not start a session.
    if (options.isFirstRender) this.element.querySelector<HTMLElement>(".fm-desk-tools")?.focus();
    else this.#restoreFocus?.(this.element);
  }
}

let desk: Desk | undefined;

export async function openDesk(): Promise<void> {
  desk ??= new Desk();
  await openWindow(desk);
}
