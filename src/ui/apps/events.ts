/** The element that the event came from, or its nearest ancestor, that matches the selector. */
export function closest(event: Event, selector: string): HTMLElement | null {
  // Pointer, key and form events always come from an element. `instanceof` would fail in a detached window.
  return (event.target as Element).closest<HTMLElement>(selector);
}

export function fieldOf(event: Event): HTMLInputElement {
  // Input and change events come from form fields. Selects and text areas have the members that callers read.
  return event.target as HTMLInputElement;
}

/** Whether this is the second or a later click of a double click. */
export function isRepeatClick(event: MouseEvent): boolean {
  return event.detail > 1;
}
