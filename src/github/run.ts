import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { tally } from "../report/markdown.ts";
import type { Report, Request } from "../run/request.ts";
import { UnreadableFile, UserError } from "../source/errors.ts";
import { fenced, plural } from "../support/wording.ts";
import { Api } from "./api.ts";
import { writeCheckRun } from "./check.ts";
import { obeyCommand, readCommand } from "./command.ts";
import { commitFixes, commitObstacle, isFixCommit } from "./commit.ts";
import { readInputs } from "./inputs.ts";
import type { Engine, Job } from "./job.ts";
import { failing, publish } from "./publish.ts";
import { fetchCommits, prepareRequest } from "./request.ts";
import { log, type Runner } from "./runner.ts";
import { findMergeBase, findTarget, targetOf, type Payload, type Target } from "./target.ts";

interface Judgement {
  readonly target: Target;
  readonly report: Report;
}

/** Does what the event asks for, and tells whether the job passes. */
export async function runAction(runner: Runner, engine: Engine): Promise<boolean> {
  let job: Job | undefined;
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

function startJob(runner: Runner, engine: Engine): Job {
  const inputs = readInputs(runner.env);
  const [serverUrl, repository] = [
    variable(runner, "GITHUB_SERVER_URL"),
    variable(runner, "GITHUB_REPOSITORY"),
  ];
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
    api: new Api(runner, inputs.token, repository),
    clone: engine.clone({ url: `${repositoryUrl}.git`, token: inputs.token, tempFolder }),
  };
}

async function handleEvent(job: Job): Promise<boolean> {
  const { runner } = job;
  const payload = JSON.parse(
    readFileSync(variable(runner, "GITHUB_EVENT_PATH"), "utf8"),
  ) as Payload;
  if (payload.comment) {
    const command = readCommand(payload);
    if (command) await obeyCommand(job, command);
    else log(runner, "This is not a new `/planahead` command on a pull request.");
    return true;
  }
  const target = await findTarget(job, variable(runner, "GITHUB_EVENT_NAME"), payload);
  if (typeof target !== "string") return review(job, target);
  log(runner, `Nothing to check. ${target}`);
  return true;
}

async function review(job: Job, target: Target): Promise<boolean> {
  let judged: Judgement;
  try {
    const request = await prepareRequest(job, target, await findMergeBase(job.api, target));
    const report = await job.engine.analyse(request);
    judged = (await autoCommit(job, target, request, report)) ?? { target, report };
  } catch (error) {
    // Under some triggers the job's own result is not shown on the pull request.
    const check = {
      passed: false,
      title: "Could not run",
      summary: fenced(reasonOf(error), "text"),
      findings: [],
    };
    await writeCheckRun(job, target, check).catch(() => undefined);
    throw error;
  }
  await publish(job, judged.target, judged.report);
  const faults = failing(job, judged.report);
  if (faults.length > 0)
    job.runner.annotate(
      "error",
      `planahead found ${tally(faults)}. The job summary explains each.`,
    );
  return faults.length === 0;
}

/** With an app's token a commit starts another run, which must not commit in turn. */
async function autoCommit(
  job: Job,
  { pull, head }: Target,
  request: Request,
  report: Report,
): Promise<Judgement | undefined> {
  const { runner } = job;
  if (
    !job.inputs.autoCommit ||
    !pull ||
    !report.findings.some(({ fixes }) => fixes.some(({ safe }) => safe))
  )
    return undefined;
  const obstacle = isFixCommit(job, head)
    ? "the last commit is planahead's own"
    : commitObstacle(pull);
  if (obstacle !== undefined) {
    log(runner, `No fixes were committed: ${obstacle}.`);
    return undefined;
  }
  const result = await job.engine.fixAll(request, { unsafe: false });
  if (result.applied.length === 0) return undefined;
  const fixed = await commitFixes(job, pull, result).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    runner.annotate("warning", `No fixes were committed: ${error.message}`);
  });
  if (!fixed) return undefined;
  log(runner, `Fixed ${plural(result.applied.length, "finding")} in commit ${fixed.head.sha}.`);
  await fetchCommits(job, [fixed.head.sha]);
  return { target: targetOf(fixed), report: result.report };
}

function variable({ env }: Runner, name: string): string {
  const value = env[name];
  if (!value)
    throw new UserError(`${name} is not set; this program runs as a step of a GitHub Actions job`);
  return value;
}

function isExpected(error: unknown): error is Error {
  return error instanceof UserError || error instanceof UnreadableFile;
}

function reasonOf(error: unknown): string {
  return (isExpected(error) ? error.message : `unexpected ${String(error)}`).slice(0, 2000);
}
