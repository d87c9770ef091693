import { TO_FORMAT_2 } from "./format-2";
import type { Step } from "./step";

/** One step for each format after the first, in order. */
export const STEPS: readonly Step[] = [TO_FORMAT_2];
