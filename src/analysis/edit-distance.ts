/** The fewest insertions, deletions, substitutions and swaps of adjacent letters that turn one word into the other. */
export function editDistance(one: string, other: string): number {
  const cell = (row: number[], index: number): number => row[index] ?? Infinity;
  let twoRowsUp: number[] = [];
  let rowAbove = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let i = 1; i <= one.length; i++) {
    const row = [i];
    for (let j = 1; j <= other.length; j++) {
      const isSwapped = one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      const swap = isSwapped ? cell(twoRowsUp, j - 2) + 1 : Infinity;
      const substitution = cell(rowAbove, j - 1) + (one[i - 1] === other[j - 1] ? 0 : 1);
      row.push(Math.min(cell(rowAbove, j) + 1, cell(row, j - 1) + 1, substitution, swap));
    }
    twoRowsUp = rowAbove;
    rowAbove = row;
  }
  return cell(rowAbove, other.length);
}
