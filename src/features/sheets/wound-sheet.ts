import type { Parts, RenderContext, RenderOptions, WindowOptions } from "../../ui/apps/application-types";
import { ItemWindow } from "../../ui/apps/applications";
import { template } from "../../ui/apps/templates";

export class WoundSheet extends ItemWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { position: { width: 400 }, form: { submitOnChange: true } };
  static override PARTS: Parts = { wound: { template: template("sheets/wound") } };

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext & { name: string }> {
    return { ...(await super._prepareContext(options)), name: this.document.name };
  }
}
