import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  Session,
  UserError,
  takeJobs
} from "./chunk-FAWV5GVS.js";

// src/run/worker.ts
import { parentPort, workerData } from "node:worker_threads";
var input = workerData;
var send = (message) => parentPort?.postMessage(message);
try {
  await takeJobs(
    await Session.open(input.request, input.changes, input.layout),
    input,
    (index, result) => send({ index, result })
  );
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  send({ userError: error.message });
}
