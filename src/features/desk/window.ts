import { tickOff } from "../case-file/window";

import { flagCommand } from "../story/flags";
import { controlOf, singleClick } from "../../ui/apps/actions";
import type {
  ActionHandler,
  Parts,
  RenderContext,
  RenderOptions,
  WindowOptions,
} from "../../ui/apps/application-types";
import { SystemWindow } from "../../ui/apps/applications";
import { bindChanges, bindTickBoxes } from "../../ui/apps/controls";
import { openWindow } from "../../ui/apps/opening";
import { holdFocus } from "../../ui/apps/redraw";
import { enrich, template } from "../../ui/apps/templates";
import { openAnswerForm } from "../actions/answer-form";
import { PARTY_CONTROLS } from "../party/commands";
import { springScene, stageAndShowPage } from "../staging/stage";
import { announceScene } from "../zones/announce";
import { currentPage, pageView, stagingView, storyView } from "./page-view";
import { partyView, questionsView, sceneView, toolsView } from "./views";

/** One roll makes several updates. Waiting renders once for all of them, and after the referee has finished. */
const REFRESH_MS = 150;

/** By part. */
const VIEWS = {
  staging: stagingView,
  page: pageView,
  story: storyView,
  tools: toolsView,
  party: partyView,
  scene: sceneView,
  questions: questionsView,
};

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
      stage: singleClick((_event, { dataset }) => stageAndShowPage(game.scenes.get(dataset.map ?? ""))),
      spring: singleClick(springScene),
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
    const page = options.parts?.includes("page") ? currentPage() : undefined;
    return page ? Object.assign(context, { page: await enrich(page.text.content ?? "", page) }) : context;
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindTickBoxes(this.element, { tickOff, flag: ({ name = "" }, isSet) => flagCommand(name, isSet) });
    bindChanges(this.element, () => ({ viewScene: ({ value }) => game.scenes.get(value)?.view() }));
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // The group, not its first button: a stray Space must not start a session.
    if (options.isFirstRender)
      this.element
        .querySelector<HTMLElement>(".fm-desk-page:not([hidden]), .fm-desk-tools")
        ?.focus({ preventScroll: true });
    else this.#restoreFocus?.(this.element);
  }
}

let desk: Desk | undefined;

export async function openDesk(): Promise<void> {
  desk ??= new Desk();
  // Drawing it again would lose the GM's place on the page.
  if (desk.rendered) desk.bringToFront();
  else await openWindow(desk);
}
