import { mergeFindings, mergeSkipped } from "../analysis/findings.ts";
import { jobFor, withModified } from "../analysis/job.ts";
import { isRoot, type Folder } from "../config/layout.ts";
import { addedWaivers } from "../settings/waivers.ts";
import { changesBetween } from "../source/repository.ts";
import { runJobs, threadsFor } from "./pool.ts";
import { prefetchInputs } from "./prefetch.ts";
import type { Report, Request } from "./request.ts";
import { Session, type JobResult } from "./session.ts";

export type Progress = (done: number, total: number) => void;

/** Throws `UserError` if the request cannot be carried out. */
export async function analyse(request: Request, progress?: Progress): Promise<Report> {
  return reportOn(await openSession(request), new Map(), progress);
}

/** Analyses only the roots that have no result in `known`, and adds theirs. */
export async function reportOn(
  session: Session,
  known: Map<string, JobResult>,
  progress?: Progress,
): Promise<Report> {
  const { request, head, base } = session;
  const { layout, folders, covers, coversFile } = session.selection;
  const [roots, results, reached] = [[] as Folder[], [] as JobResult[], new Set<string>()];
  prefetchInputs(session);
  let done = 0;
  for (let batch = [...folders].filter(isRoot); ; batch = []) {
    if (batch.length === 0) batch = uncalled([...folders].filter(({ path }) => !reached.has(path)));
    if (batch.length === 0) break;
    roots.push(...batch);
    const jobs = batch
      .filter(({ path }) => !known.has(path))
      .map((root) => jobFor(root, layout, base));
    const textSize = jobs
      .flatMap(({ tree }) => tree)
      .reduce((size, path) => size + (layout.get(path)?.size ?? 0), 0);
    const fresh = await runJobs(session, jobs, threadsFor(request, textSize), () =>
      progress?.(++done, roots.length),
    );
    fresh.forEach((result, at) => known.set(jobs[at]?.folder ?? "", result));
    results.push(...batch.flatMap(({ path }) => known.get(path) ?? []));
    for (const path of results.flatMap((result) => result.reached)) reached.add(path);
  }
  return {
    findings: mergeFindings(results.flatMap(({ findings }) => findings).filter(covers)),
    skipped: mergeSkipped(
      results.flatMap(({ skipped }) => skipped).filter(({ file }) => coversFile(file)),
    ),
    roots: roots.map(({ path }) => path).sort(),
    waivers: base ? await addedWaivers(base.revision, head, base.changes) : [],
  };
}

export function openSession(request: Request): Promise<Session> {
  const { base, head, edited } = request;
  return Session.open(
    request,
    withModified(base ? changesBetween(base, head) : [], edited?.keys() ?? []),
  );
}

/** A module whose only calls turned out to be in comments, or in a cycle, is a root too. */
function uncalled(unreached: readonly Folder[]): Folder[] {
  const rest = new Set(unreached);
  const outermost = unreached.filter(
    ({ callers }) => ![...callers].some((caller) => rest.has(caller)),
  );
  return outermost.length > 0 ? outermost : unreached.slice(0, 1);
}
