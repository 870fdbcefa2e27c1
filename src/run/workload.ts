// Estimates how long roots take to analyse, to choose the number of threads and the order of work.
import { availableParallelism } from "node:os";
import { closure, type Folder } from "../config/layout.ts";
import type { Inventory } from "../deployments/inventory.ts";

/** A second thread pays for its start, and for warming up, from about this much work. */
const WORK_FOR_TWO_THREADS = 400_000;
/** Each further one takes more, since all of them parse the modules that they share. */
const WORK_FOR_A_THREAD = 2_500_000;
const MOST_THREADS = 4;
/** A root with more than this share of the work would leave other threads idle if it came last. */
const LARGE_SHARE = 1 / 100;

export interface Workload {
  /** The roots, in the order in which to start them. */
  readonly roots: readonly Folder[];
  readonly threads: number;
}

/** The length of a root's configuration text, once for each deployment that its files declare. */
function workOf(root: Folder, inventory: Inventory): number {
  const textSize = [...closure([root], "callees")]
    .flatMap(({ files, scans }) => files.map((path) => scans.get(path)?.size ?? 0))
    .reduce((total, size) => total + size, 0);
  const deployments =
    inventory.fileSetsOf(root.path).length + inventory.declarations.of(root.path).length;
  return textSize * Math.max(deployments, 1);
}

function threadsFor(work: number): number {
  if (work < WORK_FOR_TWO_THREADS) return 1;
  return Math.max(2, Math.ceil(work / WORK_FOR_A_THREAD));
}

/** Large roots go first. The others keep their order, since neighbours share parsed modules. */
export function workloadOf(roots: readonly Folder[], inventory: Inventory): Workload {
  const estimates = roots.map((root) => ({ root, work: workOf(root, inventory) }));
  const total = estimates.reduce((sum, { work }) => sum + work, 0);
  const priorityOf = (work: number): number => (work > total * LARGE_SHARE ? work : 0);
  estimates.sort((a, b) => priorityOf(b.work) - priorityOf(a.work));
  return {
    roots: estimates.map(({ root }) => root),
    threads: Math.min(availableParallelism(), MOST_THREADS, threadsFor(total)),
  };
}
