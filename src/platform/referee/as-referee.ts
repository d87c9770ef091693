import { isReferee, isStillReferee } from "./lease";
import { enqueue } from "./queue";

/** Queues a job in the referee's tab, and does nothing in any other. It keeps documents in step, and is not retried. */
export function asReferee(job: () => Promise<void>): void {
  if (!isReferee()) return;
  void enqueue(async () => {
    if (await isStillReferee())
      await job().catch((error: unknown) => console.warn("The referee could not keep the map up to date.", error));
  });
}
