import DOMPurify from "dompurify";
import { asData, type Data } from "../../shared/objects";

type Attribute = string | number | boolean | null | undefined;
type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const built = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) built.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) built.setAttribute(name, String(value));
  }
  for (const child of children) if (child) built.append(child);
  return built;
}

export function button(
  attributes: Record<string, Attribute>,
  onClick: () => unknown,
  ...children: Child[]
): HTMLElement {
  const built = element("button", { type: "button", ...attributes }, ...children);
  built.addEventListener("click", onClick);
  return built;
}

export function select(name: string, choices: Record<string, string>, chosen?: unknown): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    element("option", { value, selected: value === String(chosen) }, label),
  );
  return element("select", { name }, ...options);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  // `instanceof` would fail in a detached window. The cast is checked by the optional call.
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, { SANITIZE_DOM: false });
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export function makeDraggable(handle: HTMLElement, data: () => Data): void {
  handle.draggable = true;
  handle.addEventListener("dragstart", (event) => event.dataTransfer?.setData("text/plain", JSON.stringify(data())));
}

export function acceptDrops(zone: HTMLElement, onDrop: (event: DragEvent) => unknown): void {
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    onDrop(event);
  });
}

/** Reports how far the pointer has moved since `start`, until it is released. A second finger cancels it. */
export function followPointer(
  start: PointerEvent,
  onMove: (x: number, y: number) => void,
  onEnd?: (cancelled: boolean) => void,
): void {
  if (!start.isPrimary) return;
  const controller = new AbortController();
  const options = { signal: controller.signal, capture: true };
  const move = ({ clientX, clientY }: PointerEvent): void => onMove(clientX - start.clientX, clientY - start.clientY);
  const end = ({ type }: PointerEvent): void => {
    controller.abort();
    onEnd?.(type !== "pointerup");
  };
  addEventListener("pointermove", move, options);
  for (const type of ["pointerup", "pointercancel", "pointerdown"] as const) addEventListener(type, end, options);
}
