// One run of the Action: from the event to the review, the check run and the job's result.
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { tally } from "../report/markdown.ts";
import type { Report, Request } from "../run/request.ts";
import { UnreadableFile, UserError } from "../source/errors.ts";
import { fenced, plural } from "../support/wording.ts";
import { findActionHome } from "./action-home.ts";
import { Api } from "./api.ts";
import { findBaseline } from "./baseline.ts";
import { writeCheckRun } from "./check.ts";
import { obeyCommand, readCommand } from "./command.ts";
import { commitFixes, commitObstacle, HOW_TO_START_CHECKS, isFixCommit } from "./commit.ts";
import type { EventPayload } from "./event.ts";
import { fetchCommits } from "./fetch.ts";
import { readInputs } from "./inputs.ts";
import type { Engine, WorkflowJob } from "./job.ts";
import { failingFindings, publish } from "./publish.ts";
import { prepareRequest } from "./request.ts";
import { log, type Runner } from "./runner.ts";
import { findTarget, pullRequestOf, targetOf, type CheckTarget } from "./target.ts";

const LONGEST_REASON = 2000;

interface CheckedCommit {
  readonly target: CheckTarget;
  readonly report: Report;
}

/** Does what the event asks for, and tells whether the job passes. */
export async function runAction(runner: Runner, engine: Engine): Promise<boolean> {
  let job: WorkflowJob | undefined;
  try {
    job = startJob(runner, engine);
    return await handleEvent(job);
  } catch (error) {
    runner.annotate("error", `planahead could not run: ${reasonOf(error)}`);
    runner.addSummary(`## planahead could not run\n\n${fenced(reasonOf(error), "text")}\n`);
    if (!isExpected(error) && error instanceof Error) log(runner, error.stack ?? "");
    return false;
  } finally {
    job?.clone.remove();
  }
}

function startJob(runner: Runner, engine: Engine): WorkflowJob {
  const inputs = readInputs(runner.env);
  const serverUrl = requiredVariable(runner, "GITHUB_SERVER_URL");
  const repository = requiredVariable(runner, "GITHUB_REPOSITORY");
  const repositoryUrl = `${serverUrl}/${repository}`;
  const tempFolder = runner.env.RUNNER_TEMP ?? tmpdir();
  return {
    runner,
    engine,
    inputs,
    serverUrl,
    repositoryUrl,
    tempFolder,
    runUrl: `${repositoryUrl}/actions/runs/${runner.env.GITHUB_RUN_ID ?? ""}`,
    home: findActionHome(runner, serverUrl),
    api: new Api(runner, inputs.token, repository),
    clone: engine.clone({ url: `${repositoryUrl}.git`, token: inputs.token, tempFolder }),
  };
}

async function handleEvent(job: WorkflowJob): Promise<boolean> {
  const { runner } = job;
  const eventFile = requiredVariable(runner, "GITHUB_EVENT_PATH");
  const payload = JSON.parse(readFileSync(eventFile, "utf8")) as EventPayload;
  if (payload.comment) {
    const command = readCommand(payload);
    if (command) await obeyCommand(job, command);
    else log(runner, "This is not a new `/planahead` command on a pull request.");
    return true;
  }
  const target = await findTarget(job, requiredVariable(runner, "GITHUB_EVENT_NAME"), payload);
  if (typeof target !== "string") return review(job, target);
  log(runner, `Nothing to check. ${target}`);
  return true;
}

async function review(job: WorkflowJob, target: CheckTarget): Promise<boolean> {
  const { runner } = job;
  const checked = await check(job, target).catch(async (error: unknown) => {
    await failCheckRun(job, target, error);
    throw error;
  });
  if (!checked) {
    const note = "The base branch already has this commit, so earlier results stand.";
    log(runner, `Nothing to check. ${note}`);
    runner.addSummary(`## planahead: nothing to check\n\n${note}\n`);
    return true;
  }

  await publish(job, checked.target, checked.report);
  const failing = failingFindings(job, checked.report);
  if (failing.length === 0) return true;
  runner.annotate("error", `planahead found ${tally(failing)}. The job summary explains each.`);
  return false;
}

async function check(job: WorkflowJob, target: CheckTarget): Promise<CheckedCommit | undefined> {
  const baseline = await findBaseline(job, target);
  if (!baseline) return undefined;
  const request = await prepareRequest(job, target, baseline);
  const checked = { target, report: await job.engine.analyse(request) };
  return job.inputs.autoCommit ? commitSafeFixes(job, request, checked) : checked;
}

/** Under some triggers the job's own failure is not shown on the pull request. */
async function failCheckRun(job: WorkflowJob, target: CheckTarget, error: unknown): Promise<void> {
  const summary = fenced(reasonOf(error), "text");
  const result = { conclusion: "failure", title: "Could not run", summary, findings: [] } as const;
  await writeCheckRun(job, target, result).catch(() => undefined);
}

/** Gives the new commit with what is left to report, or `checked` if nothing was committed. */
async function commitSafeFixes(
  job: WorkflowJob,
  request: Request,
  checked: CheckedCommit,
): Promise<CheckedCommit> {
  const { runner } = job;
  const pull = pullRequestOf(checked.target);
  const hasSafeFix = checked.report.findings.some(({ fixes }) => fixes.some(({ safe }) => safe));
  if (!pull || !hasSafeFix) return checked;

  // With an app's token a commit starts another run, which must not commit in turn.
  const obstacle = isFixCommit(job, pull.head.sha)
    ? "the last commit is planahead's own"
    : commitObstacle(pull);
  if (obstacle !== undefined) {
    log(runner, `No fixes were committed: ${obstacle}.`);
    return checked;
  }

  const fixes = await job.engine.fixAll(request, { unsafe: false });
  if (fixes.applied.length === 0) return checked;
  const fixed = await commitFixes(job, pull, fixes).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    runner.annotate("warning", `No fixes were committed: ${error.message}`);
  });
  if (!fixed) return checked;

  const count = plural(fixes.applied.length, "finding");
  const note = `Fixed ${count} in commit ${fixed.head.sha}. ${HOW_TO_START_CHECKS}`;
  log(runner, note);
  runner.addSummary(`${note}\n\n`);
  await fetchCommits(job, [fixed.head.sha]);
  return { target: targetOf(fixed), report: fixes.report };
}

function requiredVariable({ env }: Runner, name: string): string {
  const value = env[name];
  if (!value)
    throw new UserError(`${name} is not set; this program runs as a step of a GitHub Actions job`);
  return value;
}

function isExpected(error: unknown): error is Error {
  return error instanceof UserError || error instanceof UnreadableFile;
}

function reasonOf(error: unknown): string {
  const reason = isExpected(error) ? error.message : `unexpected ${String(error)}`;
  return reason.slice(0, LONGEST_REASON);
}
