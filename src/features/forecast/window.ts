import styles from "../../../styles/lazy/forecast.scss?inline";
import { ENEMY_AIMS, HERO_ATTACKS, USUAL_ASSUMPTIONS } from "../../analysis/forecast/assumptions";
import { localize } from "../../platform/foundry/localize";
import { onTableChange } from "../../platform/world/changes";
import { oneOf } from "../../rules/engine/input";
import { type Parts, type RenderOptions, SystemWindow } from "../../ui/apps/applications";
import { fieldOf } from "../../ui/apps/controls";
import { template } from "../../ui/apps/templates";
import { castOf, matchupOf } from "./cast";
import { castView, tacticsView } from "./cast-view";
import { attackView, pressureView, type Question } from "./exact-view";
import { Forecaster } from "./forecaster";
import { lackIn, methodView, outlookView, summaryOf } from "./outlook-view";

// The GM's choices outlast the window, until the page is reloaded.
const ticks = new Map<string, boolean>();
let chosen = USUAL_ASSUMPTIONS;
let asked: Question = { attacker: "", target: "", skill: "" };

function choose({ dataset: { choice, uuid = "" }, value, checked }: HTMLInputElement): void {
  if (choice === "member") ticks.set(uuid, checked);
  else if (choice === "chips") chosen = { ...chosen, chips: checked };
  else if (choice === "heroAttacks") chosen = { ...chosen, heroAttacks: oneOf(value, HERO_ATTACKS) };
  else if (choice === "enemyAim") chosen = { ...chosen, enemyAim: oneOf(value, ENEMY_AIMS) };
  else if (choice === "attacker" || choice === "target" || choice === "skill")
    asked = { ...asked, skill: "", [choice]: value };
  else if (choice === "condition") {
    const others = Object.entries(chosen.conditionRounds).filter(([horror]) => horror !== uuid);
    chosen = { ...chosen, conditionRounds: { ...Object.fromEntries(others), ...(value && { [uuid]: Number(value) }) } };
  }
}

let current: ForecastWindow | undefined;

class ForecastWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = { classes: ["fm-forecast"], position: { width: 880, top: 20 } };

  static override PARTS: Parts = {
    tactics: { template: template("forecast/tactics") },
    cast: { template: template("forecast/cast"), scrollable: [""] },
    outlook: { template: template("forecast/outlook") },
    pressure: { template: template("forecast/pressure") },
    attack: { template: template("forecast/attack") },
    method: { template: template("forecast/method") },
    status: { template: template("forecast/status") },
  };

  protected override styles = styles;
  readonly #forecaster = new Forecaster(() => this.refresh());
  #views: Record<string, object> = {};

  override get title(): string {
    return localize("Forecast.title");
  }

  refresh(): void {
    const cast = castOf(ticks);
    const matchup = matchupOf(cast, chosen);
    this.#forecaster.follow(lackIn(matchup) ? null : matchup);
    const { latest, busy } = this.#forecaster;
    this.#views = {
      cast: castView(cast, chosen),
      tactics: tacticsView(chosen),
      outlook: outlookView(matchup, latest, busy),
      pressure: pressureView(matchup),
      attack: attackView(matchup, asked),
      method: methodView(matchup, latest),
    };
    if (!this.rendered) return;
    for (const [part, view] of Object.entries(this.#views)) this.redrawIfChanged([part], view);
    // A screen reader announces a change within a live region, but not one that replaces it.
    const status = this.element.querySelector("[role=status]");
    const summary = latest ? summaryOf(latest) : "";
    if (status && status.textContent !== summary) status.textContent = summary;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = await super._prepareContext(options);
    if (options.isFirstRender) for (const [part, view] of Object.entries(this.#views)) this.noteDrawn([part], view);
    return Object.values(this.#views).reduce((all, view) => ({ ...all, ...view }), context);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => {
      choose(fieldOf(event));
      this.refresh();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#forecaster.follow(null);
    if (current === this) current = undefined;
  }
}

onTableChange(() => current?.refresh());

export async function openForecast(): Promise<void> {
  if (current) return current.rendered ? current.bringToFront() : undefined;
  const opened = (current = new ForecastWindow());
  try {
    opened.refresh();
    await opened.render({ force: true });
  } finally {
    // A failure to draw must not leave the button dead.
    if (!opened.rendered) current = undefined;
  }
  current?.refresh();
  current?.element.querySelector<HTMLElement>(".window-content select")?.focus();
}
