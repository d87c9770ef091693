// A rule's own window, which keeps up with the table and closes when the rule is switched off.
import { onTableChange } from "../../platform/world/changes";
import { type RenderOptions, SystemWindow } from "../apps/applications";
import { bindControls, oneAtATime } from "../apps/controls";
import { template } from "../apps/templates";
import type { Block } from "./block";
import { blockViews } from "./drawing";
import { pressBlockButton } from "./presses";
import { isRuleOn } from "./registry";

export interface OverviewSpec {
  rule: string;
  title: string;
  sections(): Block[][];
}

const open = new Map<string, Overview>();

class Overview extends SystemWindow {
  static override DEFAULT_OPTIONS = { classes: ["fm-overview"], window: { resizable: true }, position: { width: 640 } };
  static override PARTS = { overview: { template: template("house-rules/overview"), scrollable: [""] } };

  constructor(private readonly spec: OverviewSpec) {
    super();
  }

  override get title(): string {
    return this.spec.title;
  }

  #view(): object {
    return { sections: this.spec.sections().map((blocks) => ({ blocks: blockViews(this.spec.rule, blocks) })) };
  }

  refresh(): void {
    if (isRuleOn(this.spec.rule)) this.redrawIfChanged(["overview"], this.#view());
    else void this.close({ animate: false });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const view = this.#view();
    this.noteDrawn(["overview"], view);
    return { ...(await super._prepareContext(options)), ...view };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const handlers = oneAtATime({ house: (control) => pressBlockButton(control) });
    bindControls(this.element, () => handlers);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    open.delete(this.spec.rule);
  }
}

export async function openOverview(spec: OverviewSpec): Promise<void> {
  const earlier = open.get(spec.rule);
  if (earlier) return earlier.rendered ? earlier.bringToFront() : undefined;
  const overview = new Overview(spec);
  open.set(spec.rule, overview);
  await overview.render({ force: true });
}

onTableChange(() => open.forEach((overview) => overview.refresh()));
