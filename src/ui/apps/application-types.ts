// Foundry's window classes, as far as this system uses them. Extending their full types exhausts the compiler.
import type { JsonObject } from "../../data/json";

/** Foundry calls it with the window as `this`, for a click on an element whose `data-action` names it. */
export type ActionHandler<App = Application> = (this: App, event: MouseEvent, target: HTMLElement) => unknown;

/** Foundry merges these down the chain of classes. */
export interface WindowOptions {
  tag?: "form";
  classes?: string[];
  window?: { title?: string; resizable?: boolean };
  position?: { width?: number; height?: number; top?: number; left?: number };
  form?: { handler?: () => unknown; submitOnChange?: boolean };
  actions?: Record<string, ActionHandler<never>>;
}

export type Parts = Record<string, { template: string; scrollable?: string[] }>;

export interface RenderOptions {
  force?: boolean;
  parts?: string[];
  isFirstRender?: boolean;
  /** For a journal entry's sheet: the page to open at. */
  pageId?: string;
  /** Ours: also render a part that is being typed in, because the window has kept the text itself. */
  whileTyping?: boolean;
}

/** What every window gives its templates. */
export interface RenderContext {
  id: string;
  /** For partials that are also used in chat cards; see `renderTemplate`. */
  clickAttribute: "data-action";
}

export interface CloseOptions {
  animate?: boolean;
}

export declare class Application {
  static DEFAULT_OPTIONS: WindowOptions;
  static PARTS: Parts;
  constructor(options?: WindowOptions);
  get id(): string;
  get title(): string;
  get element(): HTMLElement;
  get rendered(): boolean;
  render(options?: RenderOptions): Promise<this>;
  bringToFront(): void;
  setPosition(position: WindowOptions["position"]): unknown;
  /** Only on V14, where a window can be detached. */
  renderChild(child: unknown, options?: RenderOptions): Promise<unknown>;
  close(options?: CloseOptions): Promise<this>;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _configureRenderParts(options: RenderOptions): Parts;
  protected _prepareContext(options: RenderOptions): Promise<RenderContext>;
  protected _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void>;
  protected _onRender(context: RenderContext, options: RenderOptions): Promise<void>;
  protected _onClose(options: CloseOptions): void;

  // The rest are ours, added in applications.ts.

  /** For a window that is fetched on demand: `import styles from "….scss?inline"`. */
  protected styles?: string;
  /** Called after each change to the table, while the window is open. */
  onTableChange?(): unknown;
  /** Records the data that these parts are rendered from. True if it differs from the last record. */
  protected recordView(parts: string[], view: unknown): boolean;
  /** Skips a needless render, which would close an open dropdown or lose a click in progress. */
  protected renderIfChanged(parts: string[], view: unknown, whileTyping?: boolean): void;
}

export declare class DocumentSheet<Document> extends Application {
  get document(): Document;
  get isEditable(): boolean;
  submit(): Promise<unknown>;
  protected _processFormData(event: Event | null, form: HTMLFormElement, formData: { object: JsonObject }): JsonObject;
}
