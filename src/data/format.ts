/** The format of stored data that this version reads and writes. See docs/dev/stored-data.md before raising it. */
export const FORMAT = 2;
