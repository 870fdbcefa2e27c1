import { mergeFindings, mergeSkipped } from "../analysis/findings.ts";
import { jobFor, withModified } from "../analysis/job.ts";
import type { Folder } from "../config/layout.ts";
import { withPaths } from "./report-paths.ts";
import { Gate } from "../secrets/gate.ts";
import { SETTINGS_FILE } from "../settings/settings.ts";
import { addedWaivers } from "../settings/waivers.ts";
import { changesBetween } from "../source/repository.ts";
import { requireNamedVarFiles } from "./named-var-files.ts";
import { runJobs } from "./pool.ts";
import { prefetchInputs } from "./prefetch.ts";
import type { Report, Request } from "./request.ts";
import { Session, type JobResult } from "./session.ts";
import { uncheckedFiles, unreadPaths } from "./unread-paths.ts";
import { workloadOf } from "./workload.ts";

export type Progress = (done: number, total: number) => void;

/** Throws `UserError` if the request cannot be carried out. */
export async function analyse(request: Request, progress?: Progress): Promise<Report> {
  const { report } = await reportOn(await openSession(request), new Map(), progress);
  return report;
}

/** Analyses only the roots that have no current result in `known`, and adds theirs. */
export async function reportOn(
  session: Session,
  known: Map<string, JobResult>,
  progress?: Progress,
): Promise<{ report: Report; gate: Gate }> {
  const { head, base } = session;
  const { folders, covers, coversFile } = session.selection;
  await requireNamedVarFiles(session);
  prefetchInputs(session);

  const roots: Folder[] = [];
  const results: JobResult[] = [];
  let done = 0;
  let batch = [...folders].filter((folder) => session.analyser.inventory.isRoot(folder));
  if (batch.length === 0) batch = uncalled(folders, results);
  while (batch.length > 0) {
    roots.push(...batch);
    await analyseMissing(session, batch, known, () => progress?.(++done, roots.length));
    results.push(...batch.flatMap(({ path }) => known.get(path) ?? []));
    batch = uncalled(folders, results);
  }
  const skipped = [...results.flatMap((result) => result.skipped), ...unreadPaths(session)];
  const unmerged = {
    findings: [
      ...results.flatMap(({ findings }) => findings),
      ...(await uncheckedFiles(session)),
    ].filter(covers),
    skipped: skipped.filter(({ file }) => coversFile(file)),
    roots: roots.map(({ path }) => path).sort(),
    waivers: base ? await addedWaivers(base.revision, head, base.changes) : [],
  };
  // At its real path, a fault that several symlinks show merges into one finding.
  const real = withPaths(unmerged, (path) => head.realPath(path));
  const gate = await gateFor(session, results, real);
  const report = {
    ...real,
    findings: mergeFindings(real.findings).map((finding) => gate.finding(finding)),
    skipped: mergeSkipped(real.skipped.map((it) => gate.skipped(it))),
    waivers: real.waivers.map((waiver) => gate.waiver(waiver)),
  };
  return { report, gate };
}

/**
 * A fix or a suppression may be in a file whose roots have nothing to report, but do have secrets.
 */
async function gateFor(
  session: Session,
  results: readonly JobResult[],
  { findings, waivers }: Pick<Report, "findings" | "waivers">,
): Promise<Gate> {
  const { inventory } = session.analyser;
  const secrets = results.flatMap((result) => result.secrets ?? []);
  const edits = findings.flatMap(({ fixes }) => fixes).flatMap((fix) => fix.edits);
  const suppressions = waivers.filter(({ file }) => file !== SETTINGS_FILE);
  const waived = new Set(suppressions.map(({ file }) => file));
  for (const path of new Set([...edits.map(({ file }) => file), ...waived])) {
    const searches = secrets.filter(({ lines }) => lines.has(path));
    // A suppression's reason may repeat any secret of the root.
    const isSearched = waived.has(path) ? searches.some((it) => it.isWhole) : searches.length > 0;
    if (isSearched) continue;
    const roots = [...inventory.readersOf([path])].filter((folder) => inventory.isRoot(folder));
    for (const root of roots)
      secrets.push(await session.secretsOf(jobFor(root, inventory.layout, session.base)));
  }
  return new Gate(secrets, session.head);
}

/** Adds to `known` the result of each of these roots that it lacks, or that is stale. */
async function analyseMissing(
  session: Session,
  roots: readonly Folder[],
  known: Map<string, JobResult>,
  onDone: () => void,
): Promise<void> {
  const { inventory } = session.analyser;
  const missing = roots.filter(({ path }) => !known.has(path) || known.get(path)?.isStale);
  const workload = workloadOf(missing, inventory);
  const jobs = workload.roots.map((root) => ({
    ...jobFor(root, inventory.layout, session.base),
    changesOnlyInputs: session.selection.changesOnlyInputs(root),
    hasCleanPlans: known.get(root.path)?.hasCleanPlans === true,
  }));
  const results = await runJobs(session, jobs, session.request.workers ?? workload.threads, onDone);
  results.forEach((result, at) => known.set(jobs[at]?.folder ?? "", result));
}

export function openSession(request: Request): Promise<Session> {
  const { base, head, edited } = request;
  return Session.open(
    request,
    withModified(base ? changesBetween(base, head) : [], edited?.keys() ?? []),
  );
}

/** A module whose only calls turned out to be in comments, or in a cycle, is a root too. */
function uncalled(folders: ReadonlySet<Folder>, results: readonly JobResult[]): Folder[] {
  const reached = new Set(results.flatMap((result) => result.reached));
  const unreached = [...folders].filter(({ path }) => !reached.has(path));
  const rest = new Set(unreached);
  const outermost = unreached.filter(
    ({ callers }) => ![...callers].some((caller) => rest.has(caller)),
  );
  return outermost.length > 0 ? outermost : unreached.slice(0, 1);
}
