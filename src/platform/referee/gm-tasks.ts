// Jobs that need a GM's permissions but are no part of the rules. The referee queues them like any command.
import type { Refusal } from "../../rules/model/text";

export interface GMTask {
  type: "gmTask";
  name: string;
  subject: string;
}

/** Must be safe to run again after a failure or a change of referee, and then finish what is left. */
type Runner = (subject: string, sender: User) => Promise<Refusal | null>;

const runners = new Map<string, Runner>();

export function registerGMTask(name: string, runner: Runner): void {
  runners.set(name, runner);
}

export async function runGMTask({ name, subject }: GMTask, sender: User): Promise<Refusal | null> {
  const runner = runners.get(name);
  return runner ? runner(String(subject), sender) : { reason: "unknownCommand", values: {} };
}
