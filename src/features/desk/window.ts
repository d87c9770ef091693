import styles from "../../../styles/lazy/desk.scss?inline";
import { send } from "../../platform/referee";
import { onTableChange, table } from "../../platform/table";
import { say } from "../../platform/words";
import { Panel, type Parts, type RenderOptions } from "../../ui/applications";
import { bindControls, type Control, type Handlers, holdFocus } from "../../ui/controls";
import { askForText } from "../../ui/form-window";
import { PARTY_CONTROLS } from "../../ui/party-actions";
import { announce } from "../../ui/scenes";
import { template } from "../../ui/templates";
import { partyView, questionsView, sceneView, toolsView } from "./views";

/** Long enough for a roll's writes to come in together, and to stay out of the referee's way. */
const REFRESH_MS = 150;

const VIEWS = { tools: toolsView, party: partyView, scene: sceneView, questions: questionsView };

async function answer({ data }: Control): Promise<void> {
  const card = table.card(data.card ?? "");
  if (card?.type !== "knack") return;
  await askForText({
    title: say("Desk.answerTo", { name: card.who.name }),
    note: card.question,
    label: say("Facts.answer"),
    submitLabel: say("Facts.give"),
    submit: (text) => send({ type: "answerQuestion", card: card.id, text }),
  });
}

const CONTROLS: Handlers = {
  ...PARTY_CONTROLS,
  answer,
  announce: () => game.scenes.current && announce(game.scenes.current),
};

class Desk extends Panel {
  static override DEFAULT_OPTIONS = {
    classes: ["fm-desk"],
    window: { title: "FM.Tool.desk", resizable: true },
    position: { width: 820, top: 40, left: 230 },
  };

  static override PARTS: Parts = Object.fromEntries(
    Object.keys(VIEWS).map((part) => [part, { template: template(`desk/${part}`) }]),
  );

  protected override styles = styles;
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
