import { button, cleanHTML, element } from "../core/dom";

/** A plain editable box with the attributes and events of Foundry's rich text editor. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #value = "";
  #box: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#box?.isContentEditable ? cleanHTML(this.#box.innerHTML) : this.#value;
  }

  connectedCallback(): void {
    if (this.#box) return;
    this.#value = this.getAttribute("value") ?? "";
    const box = element("div", { class: "editor-content" }, ...this.childNodes);
    this.#box = box;
    const toggle = button(
      { class: "toggle", "aria-label": "Edit Text" },
      () => this.#setEditing(box, true).focus(),
      "✎",
    );
    const save = button({ class: "save", "data-action": "save" }, () => this.#save(box), "Save");
    // The unused button is hidden by CSS alone, so that a system whose button styles would reveal it does so here too.
    this.replaceChildren(toggle, save, box);
    this.classList.add("editor", "prosemirror");
    this.#setEditing(box, !this.hasAttribute("toggled"));
  }

  #setEditing(box: HTMLElement, editing: boolean): HTMLElement {
    if (editing) box.innerHTML = cleanHTML(this.#value);
    box.contentEditable = String(editing && !this.hasAttribute("disabled"));
    box.role = editing ? "textbox" : null;
    box.ariaLabel = editing ? (this.ariaLabel ?? "Text") : null;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    return box;
  }

  #save(box: HTMLElement): void {
    this.#value = this.value;
    if (this.hasAttribute("toggled")) this.#setEditing(box, false);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
