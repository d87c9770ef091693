import { localize } from "../../platform/foundry/localize";
import { messageOf } from "../../platform/foundry/notifications";
import { sleep } from "../../platform/foundry/sleep";

export interface Check {
  label: string;
  /** It builds on this earlier check, and is not run unless that one passed. */
  needs?: Check;
  /** Throws an error that says what is wrong. */
  run(): unknown;
}

export interface Result {
  label: string;
  outcome: "passed" | "failed" | "skipped";
  reason: string;
}

/** Longer than a command waits for the referee. */
const LIMIT_SECONDS = 30;
const POLL_MS = 50;
/** Together, longer than a card waits for the dice animation. */
const POLLS = 120;

export function fail(reason: string): never {
  throw new Error(reason);
}

/** Polls until `holds` is true, because another tab may be the referee, and its writes can arrive after its reply. */
export async function eventually(holds: () => boolean | Promise<boolean>, reason: () => string): Promise<void> {
  for (let polls = 0; !(await holds()); polls++) {
    if (polls >= POLLS) fail(reason());
    await sleep(POLL_MS);
  }
}

async function resultOf({ label, run }: Check): Promise<Result> {
  try {
    await Promise.race([
      run(),
      sleep(LIMIT_SECONDS * 1000).then(() => fail(localize("SelfTest.tooSlow", { seconds: LIMIT_SECONDS }))),
    ]);
    return { label, outcome: "passed", reason: "" };
  } catch (error) {
    console.warn(label, error);
    return { label, outcome: "failed", reason: messageOf(error) };
  }
}

/** A failure stops only the checks that need it. */
export async function runChecks(checks: Check[], onResult: (result: Result) => void): Promise<void> {
  const passed = new Set<Check>();
  for (const check of checks) {
    const result: Result =
      check.needs && !passed.has(check.needs)
        ? { label: check.label, outcome: "skipped", reason: "" }
        : await resultOf(check);
    if (result.outcome === "passed") passed.add(check);
    onResult(result);
  }
}
