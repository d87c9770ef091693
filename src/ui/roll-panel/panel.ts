import { localize } from "../../platform/foundry/localize";
import { send } from "../../platform/referee";
import { skillList, table } from "../../platform/world/table";
import { usualPoolFor } from "../../rules/characters/skills";
import { POOLS } from "../../rules/model/pool";
import { ACTIONS } from "../../rules/model/roll";
import { controlOf, singleClick } from "../apps/actions";
import type { CloseOptions, Parts, RenderContext, RenderOptions, WindowOptions } from "../apps/application-types";
import { SystemWindow } from "../apps/applications";
import { withDrafted } from "../apps/controls";
import { closest, fieldOf } from "../apps/events";
import { openWindow } from "../apps/opening";
import { template } from "../apps/templates";
import { pressBlockButton } from "../blocks/presses";
import { changeDraft, onDraftChange } from "../cards/drafts";
import { numberOrNull } from "../format/labels";
import { cardAnswered, withCardAnswered } from "./answering";
import { helpedRoll, keepForHelp, likelyAction, withRequestFirst } from "./likely-plan";
import { isTargeted, type RollPlan, targetedByUser } from "./plan";
import { sendRoll } from "./plan-command";
import { targetsIn } from "./target-options";
import { choicesView, type ChoicesView, previewView, type PreviewView } from "./view";

/** By part. Both are empty if the roller has been deleted. */
interface PanelViews {
  choices: Partial<ChoicesView & { teamworkShown: boolean }>;
  odds: PreviewView;
}

type PanelContext = RenderContext & PanelViews["choices"] & PreviewView & { plan: RollPlan };

/** Choosing a target turns an action that has none into an attack. */
function withTargets(targets: string[], plan: RollPlan): Partial<RollPlan> {
  return targets.length > 0 && !isTargeted(plan) ? { targets, action: "attack" } : { targets };
}

/** What each field of the form does to the plan. */
const FIELDS: Record<string, (field: HTMLInputElement, plan: RollPlan) => Partial<RollPlan>> = {
  skill: ({ value: skill }, plan) => ({
    skill,
    pool: usualPoolFor(skill, skillList()),
    action: plan.actionChosen ? plan.action : likelyAction({ ...plan, skill }),
  }),
  action: ({ value }) => ({ action: ACTIONS.find((action) => action === value) ?? "overcome", actionChosen: true }),
  request: ({ checked }) => (checked ? { ownRoll: false, action: "overcome" } : { ownRoll: true }),
  intent: ({ value }) => ({ intent: value }),
  difficulty: ({ value }) => ({ difficulty: numberOrNull(value) }),
  modifier: ({ value }) => ({ modifier: Number(value) }),
  pool: ({ value }) => ({ pool: POOLS.find((pool) => pool === value) ?? null }),
  target: ({ value }, plan) => ({ ...withTargets(targetsIn(value), plan), actionChosen: value !== "" }),
  against: ({ value }) => ({ against: value }),
  setupName: ({ value }) => ({ name: value }),
  helper: ({ value, checked }, { helping }) => ({ helping: { ...helping, [value]: checked } }),
};

/** One at a time: a second click on a skill replaces the first. */
let current: RollPanel | undefined;

class RollPanel extends SystemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["fm-roll-panel"],
    position: { width: 420, top: 40 },
    form: { handler: RollPanel.prototype.roll },
    actions: {
      askForHelp: singleClick(RollPanel.prototype.askForHelp),
      house: singleClick(RollPanel.prototype.useHouseRuleButton),
      switchTo: singleClick(RollPanel.prototype.switchTo),
      toggleTeamwork: RollPanel.prototype.toggleTeamwork,
    },
  };

  // The footer is rendered only once. Leaving a field renders the other parts, which would lose a click on Roll.
  static override PARTS: Parts = {
    choices: { template: template("roll-panel/choices"), scrollable: [""] },
    odds: { template: template("roll-panel/odds") },
    footer: { template: template("roll-panel/footer") },
  };

  #rolling = false;
  #teamworkShown = false;
  /** Only a control that the keyboard reached. */
  readonly #opener = document.querySelector<HTMLElement>(":focus-visible");

  constructor(public plan: RollPlan) {
    super();
  }

  override get title(): string {
    return localize("Panel.title", { name: table.character(this.plan.actor)?.name ?? "" });
  }

  #views(): PanelViews {
    const roller = table.character(this.plan.actor);
    if (!roller) return { choices: {}, odds: {} };
    return {
      choices: { ...choicesView(this.plan, roller), teamworkShown: this.#teamworkShown },
      odds: previewView(this.plan, roller),
    };
  }

  updatePlan(changes: Partial<RollPlan> = {}): void {
    this.plan = { ...this.plan, ...changes };
    // The roll's own card would otherwise move the plan on to the next thing that waits.
    if (this.#rolling) return;
    this.plan = withCardAnswered(withRequestFirst(this.plan));
    keepForHelp(this.plan);
    for (const [part, view] of Object.entries(this.#views())) this.renderIfChanged([part], view, true);
  }

  override onTableChange(): void {
    this.updatePlan();
  }

  followTargets(): void {
    const targets = targetedByUser(this.plan.actor);
    // Targeting a token does not take a roll away from what it answers.
    if (!this.#rolling) this.updatePlan(cardAnswered(this.plan) ? { targets } : withTargets(targets, this.plan));
  }

  switchTo(_event: Event, { dataset: { card: answering = "", skill = "" } }: HTMLElement): void {
    const action = table.card(answering)?.type === "roll" ? "defend" : "overcome";
    this.updatePlan({ answering, skill, action, pool: usualPoolFor(skill, skillList()), ownRoll: false });
  }

  toggleTeamwork(): void {
    this.#teamworkShown = !this.#teamworkShown;
    this.updatePlan();
  }

  async askForHelp(): Promise<void> {
    await send({ type: "askForHelp", actor: this.plan.actor, skill: this.plan.skill });
  }

  useHouseRuleButton(_event: Event, target: HTMLElement): unknown {
    return pressBlockButton(controlOf(target), this.plan.draft);
  }

  /** A refused roll leaves the panel open, with its choices as they were. */
  async roll(): Promise<void> {
    if (this.#rolling) return;
    this.#rolling = true;
    try {
      if (await sendRoll(() => this.plan)) await this.close({ animate: false });
    } finally {
      this.#rolling = false;
    }
    this.updatePlan();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PanelContext> {
    const context = await super._prepareContext(options);
    const { choices, odds } = this.#views();
    if (options.isFirstRender) {
      this.recordView(["choices"], choices);
      this.recordView(["odds"], odds);
    }
    return { ...context, ...choices, ...odds, plan: this.plan };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => {
      const field = fieldOf(event);
      this.updatePlan({ draft: withDrafted(this.plan.draft, field), ...FIELDS[field.name]?.(field, this.plan) });
      const answered = cardAnswered(this.plan);
      if (answered && field.dataset.draft) changeDraft(answered.id, withDrafted({}, field));
    });
    // Foundry would ignore Escape in a text field, and elsewhere close the sheet as well.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close({ animate: false });
    });
    // Browsers do not submit a form for Enter on every kind of field.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || closest(event, "button, a")) return;
      event.preventDefault();
      void this.roll();
    });
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  protected override _onClose(options: CloseOptions): void {
    super._onClose(options);
    if (current !== this) return;
    current = undefined;
    // Otherwise the focus falls to the page, where Foundry takes Tab for itself.
    if (this.#opener?.isConnected && this.#opener.ownerDocument.activeElement?.localName === "body")
      this.#opener.focus();
  }
}

export async function showRollPanel(plan: RollPlan): Promise<void> {
  const earlier = current;
  const panel = new RollPanel(plan);
  current = panel;
  await Promise.all([earlier?.close({ animate: false }), openWindow(panel)]);
  panel.updatePlan();
}

/** Keeps the open panel up with the tokens that this user targets, and with what they tick on the card that it answers. */
export function keepRollPanelCurrent(): void {
  helpedRoll.register();
  onDraftChange((card, changes) => {
    if (current?.plan.answering === card) current.updatePlan({ draft: { ...current.plan.draft, ...changes } });
  });
  Hooks.on("targetToken", (user) => {
    // Foundry may announce a target before the user's set of targets holds it.
    if (user === game.user) queueMicrotask(() => current?.followTargets());
  });
}
