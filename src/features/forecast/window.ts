import styles from "../../../styles/lazy/forecast.scss?inline";
import { ENEMY_AIMS, HERO_ATTACKS, USUAL_ASSUMPTIONS } from "../../analysis/forecast/assumptions";
import { localize } from "../../platform/foundry/localize";
import { oneOf } from "../../rules/engine/input";
import type { CloseOptions, Parts, RenderContext, RenderOptions, WindowOptions } from "../../ui/apps/application-types";
import { SystemWindow } from "../../ui/apps/applications";
import { fieldOf } from "../../ui/apps/events";
import { openWindow } from "../../ui/apps/opening";
import { template } from "../../ui/apps/templates";
import { matchupOf, participantsOf } from "./participants";
import { participantsView, type ParticipantsView, tacticsView, type TacticsView } from "./participants-view";
import { attackView, type AttackView, pressureView, type PressureView, type AttackChoice } from "./exact-view";
import { Forecaster } from "./forecaster";
import { missingFrom, methodView, type MethodView, outlookView, type OutlookView, summaryOf } from "./outlook-view";

/** By part. */
interface ForecastViews {
  cast: ParticipantsView;
  tactics: TacticsView;
  outlook: OutlookView;
  pressure: PressureView;
  attack: AttackView;
  method: MethodView;
}

// The GM's choices outlast the window, until the page is reloaded.
const ticks = new Map<string, boolean>();
let assumptions = USUAL_ASSUMPTIONS;
let attackChoice: AttackChoice = { attacker: "", target: "", skill: "" };

/** An empty `round` means that the horror's condition is never met. */
function setConditionRound(horror: string, round: string): void {
  const others = Object.entries(assumptions.conditionRounds).filter(([uuid]) => uuid !== horror);
  const conditionRounds = Object.fromEntries(others);
  if (round) conditionRounds[horror] = Number(round);
  assumptions = { ...assumptions, conditionRounds };
}

function choose({ dataset: { choice, uuid = "" }, value, checked }: HTMLInputElement): void {
  if (choice === "member") ticks.set(uuid, checked);
  else if (choice === "chips") assumptions = { ...assumptions, chips: checked };
  else if (choice === "heroAttacks") assumptions = { ...assumptions, heroAttacks: oneOf(value, HERO_ATTACKS) };
  else if (choice === "enemyAim") assumptions = { ...assumptions, enemyAim: oneOf(value, ENEMY_AIMS) };
  else if (choice === "condition") setConditionRound(uuid, value);
  else if (choice === "skill") attackChoice = { ...attackChoice, skill: value };
  else if (choice === "attacker" || choice === "target") attackChoice = { ...attackChoice, [choice]: value, skill: "" };
}

let current: ForecastWindow | undefined;

class ForecastWindow extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["fm-forecast"], position: { width: 880, top: 20 } };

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
  #views: Partial<ForecastViews> = {};

  override get title(): string {
    return localize("Forecast.title");
  }

  override onTableChange(): void {
    this.refresh();
  }

  refresh(): void {
    const participants = participantsOf(ticks);
    const matchup = matchupOf(participants, assumptions);
    this.#forecaster.follow(missingFrom(matchup) ? null : matchup);
    const { latest, busy } = this.#forecaster;
    this.#views = {
      cast: participantsView(participants, assumptions),
      tactics: tacticsView(assumptions),
      outlook: outlookView(matchup, latest, busy),
      pressure: pressureView(matchup),
      attack: attackView(matchup, attackChoice),
      method: methodView(matchup, latest),
    };
    if (!this.rendered) return;
    for (const [part, view] of Object.entries(this.#views)) this.renderIfChanged([part], view);
    // A screen reader announces a change within a live region, but not one that replaces it.
    const status = this.element.querySelector("[role=status]");
    const summary = latest ? summaryOf(latest) : "";
    if (status && status.textContent !== summary) status.textContent = summary;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const context = await super._prepareContext(options);
    for (const [part, view] of Object.entries(this.#views)) {
      if (options.isFirstRender) this.recordView([part], view);
      Object.assign(context, view);
    }
    return context;
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => {
      choose(fieldOf(event));
      this.refresh();
    });
  }

  protected override _onClose(options: CloseOptions): void {
    super._onClose(options);
    this.#forecaster.follow(null);
    if (current === this) current = undefined;
  }
}

export async function openForecast(): Promise<void> {
  if (current) return current.rendered ? current.bringToFront() : undefined;
  const opened = new ForecastWindow();
  current = opened;
  try {
    opened.refresh();
    await openWindow(opened);
  } finally {
    // If rendering failed, let the next click try again.
    if (!opened.rendered) current = undefined;
  }
  current?.refresh();
  current?.element.querySelector<HTMLElement>(".window-content select")?.focus();
}
