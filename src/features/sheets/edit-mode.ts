import type { DocumentSheet } from "../../ui/apps/application-types";
import { OPEN_EDITOR } from "../../ui/apps/applications";
import { openWindow } from "../../ui/apps/opening";

/** A sheet opens in play mode, so that a stray click changes no rating, and goes back to it on closing. */
export class EditMode {
  #on = false;

  constructor(private readonly sheet: DocumentSheet<unknown>) {}

  get on(): boolean {
    return this.#on && this.sheet.isEditable;
  }

  async enter(): Promise<void> {
    this.#on = true;
    await openWindow(this.sheet);
  }

  /** Submits the sheet if a text editor is open, because the editor would not save its text otherwise. */
  async leave(): Promise<void> {
    if (this.on && this.sheet.rendered && this.sheet.element.querySelector(OPEN_EDITOR)) await this.sheet.submit();
    this.#on = false;
  }

  async toggle(): Promise<void> {
    if (!this.on) return this.enter();
    await this.leave();
    await this.sheet.render({ whileTyping: true });
  }
}
