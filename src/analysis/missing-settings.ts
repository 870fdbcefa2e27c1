// Recognises the findings that come from a map of settings with no entry for the workspace.
import type { Workspace } from "../eval/root-inputs.ts";
import { groupBy } from "../support/group-by.ts";
import { isMapping, type Fault, type Mapping } from "../value/value.ts";
import type { RootFinding } from "./job.ts";

/** Past this many, a list of the places that read a missing entry only buries the cause. */
const MOST_READS = 5;

export interface MissingKey {
  readonly collection: Mapping;
  readonly key: string;
}

export function missingKeyOf(fault: Fault | undefined): MissingKey | undefined {
  if (fault?.kind === "everyAttempt") return missingKeyOf(fault.inner.fault);
  if (fault?.kind !== "missingKey") return undefined;
  const { collection, key } = fault;
  return isMapping(collection) && key.kind === "string"
    ? { collection, key: key.value }
    : undefined;
}

/** Whether a key is a workspace's name, perhaps without a prefix or a suffix. */
export function standsFor(key: string, { name }: Workspace): boolean {
  const inWords = (text: string): string => `-${text.toLowerCase().replace(/[_.]/g, "-")}-`;
  return inWords(name).includes(inWords(key));
}

function lacksOwnEntry({ fault, planner }: RootFinding): boolean {
  const missing = missingKeyOf(fault);
  const workspace = planner?.deployment.workspace;
  return missing !== undefined && workspace !== undefined && standsFor(missing.key, workspace);
}

/** Where a workspace's missing entry is read in many places, the first stands for them all. */
export function withoutRepeatedReads(found: readonly RootFinding[]): RootFinding[] {
  const reads = found.filter((it) => it.culprit && lacksOwnEntry(it));
  const byEntry = groupBy(reads, ({ planner, culprit }) =>
    JSON.stringify([planner?.deployment.name, culprit?.file.path, culprit?.start]),
  );
  const repeats = new Set(
    [...byEntry.values()].flatMap((group) => (group.length > MOST_READS ? group.slice(1) : [])),
  );
  return found.filter((it) => !repeats.has(it));
}
