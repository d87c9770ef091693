import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { onTableChange } from "../../platform/world/changes";
import { table } from "../../platform/world/table";
import { POOLS } from "../../rules/model/pool";
import { ACTIONS } from "../../rules/model/roll";
import { type Parts, type RenderOptions, SystemWindow } from "../apps/applications";
import { bindControls, closest, fieldOf, withDrafted } from "../apps/controls";
import { template } from "../apps/templates";
import { pressBlockButton } from "../blocks/presses";
import { numberOrNull } from "../format/labels";
import { isAimed, requestedDifficulty, type RollPlan, rollPlan, targetsOf, withSkill } from "./plan";
import { targetsIn } from "./target-options";
import { choicesView, oddsView } from "./view";

function aimedAt(targets: string[], plan: RollPlan): Partial<RollPlan> {
  return targets.length > 0 && !isAimed(plan) ? { targets, action: "attack" } : { targets };
}

/** What each field of the form does to the plan. */
const FIELDS: Record<string, (field: HTMLInputElement, plan: RollPlan) => Partial<RollPlan>> = {
  skill: ({ value }, plan) => ({
    ...withSkill(plan.actor, value),
    difficulty: requestedDifficulty(plan, value) ?? plan.difficulty,
  }),
  action: ({ value }) => ({ action: ACTIONS.find((action) => action === value) ?? "overcome" }),
  difficulty: ({ value }) => ({ difficulty: numberOrNull(value) }),
  modifier: ({ value }) => ({ modifier: Number(value) }),
  pool: ({ value }) => ({ pool: POOLS.find((pool) => pool === value) ?? null }),
  target: ({ value }, plan) => aimedAt(targetsIn(value), plan),
  against: ({ value }) => ({ against: value }),
  setupName: ({ value }) => ({ name: value }),
  helper: ({ value, checked }, { helping }) => ({ helping: { ...helping, [value]: checked } }),
};

/** One at a time: a second click on a skill replaces the first. */
let current: RollPanel | undefined;

class RollPanel extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["fm-roll-panel"],
    position: { width: 420, top: 40 },
    form: { handler: RollPanel.prototype.roll },
    actions: { askForHelp: RollPanel.prototype.askForHelp, toggleTeamwork: RollPanel.prototype.toggleTeamwork },
  };

  // The footer is never redrawn, so a click on Roll survives the change that leaving a field sets off.
  static override PARTS: Parts = {
    choices: { template: template("roll-panel/choices"), scrollable: [""] },
    odds: { template: template("roll-panel/odds") },
    footer: { template: template("roll-panel/footer") },
  };

  #rolling = false;
  #teamworkShown = false;

  constructor(public plan: RollPlan) {
    super();
  }

  override get title(): string {
    return localize("Panel.title", { name: table.character(this.plan.actor)?.name ?? "" });
  }

  #views(): { choices: object; odds: object } {
    const roller = table.character(this.plan.actor);
    if (!roller) return { choices: {}, odds: {} };
    return {
      choices: { ...choicesView(this.plan, roller), teamworkShown: this.#teamworkShown },
      odds: oddsView(this.plan, roller),
    };
  }

  revise(changes: Partial<RollPlan> = {}): void {
    this.plan = { ...this.plan, ...changes };
    if (this.#rolling) return;
    for (const [part, view] of Object.entries(this.#views())) this.redrawIfChanged([part], view, true);
  }

  followTargets(): void {
    if (!this.#rolling) this.revise(aimedAt(targetsOf(this.plan.actor), this.plan));
  }

  toggleTeamwork(): void {
    this.#teamworkShown = !this.#teamworkShown;
    this.revise();
  }

  async askForHelp(event: MouseEvent): Promise<void> {
    if (event.detail <= 1) await send({ type: "askForHelp", actor: this.plan.actor, skill: this.plan.skill });
  }

  /** A refused roll leaves the panel open, with its choices as they were. */
  async roll(): Promise<void> {
    if (this.#rolling) return;
    this.#rolling = true;
    try {
      if (await rollPlan(this.plan)) await this.close({ animate: false });
    } finally {
      this.#rolling = false;
    }
    this.revise();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = await super._prepareContext(options);
    const { choices, odds } = this.#views();
    if (options.isFirstRender) {
      this.noteDrawn(["choices"], choices);
      this.noteDrawn(["odds"], odds);
    }
    return { ...context, ...choices, ...odds, plan: this.plan };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    bindControls(this.element, () => ({ house: (control) => pressBlockButton(control, this.plan.draft) }));
    this.element.addEventListener("input", (event) => {
      const field = fieldOf(event);
      this.revise({ draft: withDrafted(this.plan.draft, field), ...FIELDS[field.name]?.(field, this.plan) });
    });
    // Browsers do not submit a form for Enter on every kind of field.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || closest(event, "button, a")) return;
      event.preventDefault();
      void this.roll();
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (current === this) current = undefined;
  }
}

export async function showRollPanel(plan: RollPlan): Promise<void> {
  const earlier = current;
  const panel = (current = new RollPanel(plan));
  await Promise.all([earlier?.close({ animate: false }), panel.render({ force: true })]);
  panel.revise();
}

/** The choices in the open panel, if it is for this roll. */
export function planInPanel(actor: string, skill: string): RollPlan | undefined {
  return current?.plan.actor === actor && current.plan.skill === skill ? current.plan : undefined;
}

export function keepRollPanelCurrent(): void {
  onTableChange(() => current?.revise());
  Hooks.on("targetToken", (user) => {
    // Foundry may announce a target before the user's set of targets holds it.
    if (user === game.user) queueMicrotask(() => current?.followTargets());
  });
}
