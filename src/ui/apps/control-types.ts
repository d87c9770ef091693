/** The attribute that names a button's handler: Foundry's in our windows, and our own elsewhere. */
export type ClickAttribute = "data-action" | "data-click";

/** A button that was clicked, or a field that was changed. */
export interface Control {
  /** The element's `data-*` attributes. */
  data: DOMStringMap;
  value: string;
  checked?: boolean;
  /** Shift was held down for the click. */
  shift?: boolean;
}

export type Handlers = Record<string, (control: Control) => unknown>;

/** What someone has typed or ticked and not yet sent, by each field's `data-draft`. */
export type Draft = Record<string, string>;

export interface SelectOption {
  value: string;
  label: string;
  selected: boolean;
}

export interface Tool {
  /** Its label is `FM.Tool.<id>`. */
  id: string;
  icon: string;
  /** Whether this user has the tool now. By default only the GM has. */
  offered?(): boolean;
  /** It stays on offer while an add-on game is played. */
  anyGame?: boolean;
  use(): unknown;
}
