// The entry point of a worker thread, which `pool.ts` starts.
import { parentPort, workerData } from "node:worker_threads";
import { UserError } from "../source/errors.ts";
import { takeJobs, type WorkerInput, type WorkerMessage } from "./pool.ts";
import { Session } from "./session.ts";

const input = workerData as WorkerInput;
const send = (message: WorkerMessage): void => parentPort?.postMessage(message);

try {
  await takeJobs(
    await Session.open(input.request, input.changes, input.layout),
    input,
    (index, result) => send({ index, result }),
  );
} catch (error) {
  // An error's class does not survive the trip between threads.
  if (!(error instanceof UserError)) throw error;
  send({ userError: error.message });
}
