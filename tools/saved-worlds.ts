export const FORMAT_TABLE = "docs/stored-data.md";

export function savedWorldFile(format: number): string {
  return `tests/worlds/format-${format}.json`;
}

/** A format counts as released unless its row in the page's table says "none yet" for its commit. */
export function isReleased(format: number, page: string): boolean {
  const unreleasedRow = new RegExp(`^\\|\\s*${format}\\s*\\|\\s*none yet\\s*\\|`, "m");
  return !unreleasedRow.test(page);
}
