import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { onTableChange } from "../../platform/world/changes";
import { table } from "../../platform/world/table";
import { type Parts, type RenderOptions, SystemWindow } from "../../ui/apps/applications";
import type { Control, Handlers } from "../../ui/apps/control-types";
import { bindControls, holdFocus } from "../../ui/apps/controls";
import { askForText } from "../../ui/apps/form-window";
import { template } from "../../ui/apps/templates";
import { PARTY_CONTROLS } from "../party/commands";
import { announceScene } from "../zones/announce";
import { partyView, questionsView, sceneView, toolsView } from "./views";

/** Long enough for a roll's writes to come in together, and to stay out of the referee's way. */
const REFRESH_MS = 150;

const VIEWS = { tools: toolsView, party: partyView, scene: sceneView, questions: questionsView };

async function answer({ data }: Control): Promise<void> {
  const card = table.card(data.card ?? "");
  if (card?.type !== "knack") return;
  await askForText({
    title: localize("Desk.answerTo", { name: card.who.name }),
    note: card.question,
    label: localize("Facts.answer"),
    submitLabel: localize("Facts.give"),
    submit: (text) => send({ type: "answerQuestion", card: card.id, text }),
  });
}

const CONTROLS: Handlers = {
  ...PARTY_CONTROLS,
  answer,
  announce: () => game.scenes.current && announceScene(game.scenes.current),
};

class Desk extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["fm-desk"],
    window: { title: "FM.Tool.desk", resizable: true },
    position: { width: 820, top: 40, left: 230 },
  };

  static override PARTS: Parts = Object.fromEntries(
    Object.keys(VIEWS).map((part) => [part, { template: template(`desk/${part}`) }]),
  );

  #refresh: ReturnType<typeof setTimeout> | undefined;
  #returnFocus: ((redrawn: HTMLElement) => void) | undefined;

  refreshSoon(): void {
    if (!this.rendered || this.#refresh !== undefined) return;
    this.#refresh = setTimeout(() => {
      this.#refresh = undefined;
      for (const [part, view] of Object.entries(VIEWS)) this.redrawIfChanged([part], view());
    }, REFRESH_MS);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = await super._prepareContext(options);
    this.#returnFocus = this.rendered ? holdFocus(this.element) : undefined;
    for (const [part, view] of Object.entries(VIEWS).filter(([name]) => options.parts?.includes(name))) {
      const drawn = view();
      this.noteDrawn([part], drawn);
      Object.assign(context, drawn);
    }
    return context;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element, () => CONTROLS);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.isFirstRender) this.element.querySelector<HTMLElement>(".window-content button")?.focus();
    else this.#returnFocus?.(this.element);
  }
}

const desk = new Desk();
onTableChange(() => desk.refreshSoon());

export async function openDesk(): Promise<void> {
  await desk.render({ force: true });
}
