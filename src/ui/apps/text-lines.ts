/** Selects a line of a text area, counted from 1. `ends` matches whatever ends a line. */
export function selectLine(field: HTMLTextAreaElement | null, line: number, ends: RegExp): void {
  if (!field) return;
  const lines = field.value.split(ends, line);
  const end = lines.join("\n").length;
  // A browser scrolls to the caret as the field takes the focus, but not to a selection.
  field.setSelectionRange(end, end);
  field.blur();
  field.focus();
  field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
}
