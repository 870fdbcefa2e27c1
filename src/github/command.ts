// Reads a `/planahead` command from a comment, carries it out and answers it.
import { paragraphs, renderLine } from "../report/markdown-finding.ts";
import { fit, tally } from "../report/markdown.ts";
import type { FixResult } from "../run/fix.ts";
import { UserError } from "../source/errors.ts";
import { code, plural } from "../support/wording.ts";
import { ApiFailure, ignoring } from "./api.ts";
import { findBaseline } from "./baseline.ts";
import { commitFixes, commitObstacle, HOW_TO_START_CHECKS } from "./commit.ts";
import { readConversation, type Post } from "./conversation.ts";
import type { EventPayload } from "./event.ts";
import { fetchCommits } from "./fetch.ts";
import { linksTo, type WorkflowJob } from "./job.ts";
import { shortHash } from "./marker.ts";
import { publish } from "./publish.ts";
import { getPullRequest, hasForkToken, type PullRequest } from "./pull-request.ts";
import { prepareRequest } from "./request.ts";
import { log } from "./runner.ts";
import { targetOf } from "./target.ts";
import { fixThread } from "./thread-fix.ts";

const MOST_LIST_BYTES = 50_000;

export interface Command {
  readonly pullNumber: number;
  readonly author: string;
  /** What follows `/planahead` on the comment's first line. */
  readonly words: string;
  /** Set if the command is a reply in a review thread. */
  readonly thread?: {
    readonly firstCommentId: number;
    /** The pull request as it was when the reply was written. */
    readonly pull: PullRequest;
  };
}

type CommandResult =
  | { readonly kind: "refused"; readonly reason: string }
  | { readonly kind: "forAnotherUse" }
  | ({ readonly kind: "committed" } & FixCommit);

interface FixCommit {
  readonly before: PullRequest;
  readonly after: PullRequest;
  readonly fixes: FixResult;
}

export function readCommand(payload: EventPayload): Command | undefined {
  const { action, comment, issue, pull_request: pull } = payload;
  // An edited comment is no command, since someone other than its author may have edited it.
  if (action !== "created" || !comment || comment.user.type === "Bot") return undefined;

  const pullNumber = issue?.pull_request ? issue.number : pull?.number;
  const words = /^\/planahead(?!\S)(.*)/i.exec(comment.body.trimStart())?.[1];
  if (pullNumber === undefined || words === undefined) return undefined;
  return {
    pullNumber,
    author: comment.user.login,
    words: words.trim().toLowerCase().replace(/\s+/g, " "),
    thread: pull && { firstCommentId: comment.in_reply_to_id ?? comment.id, pull },
  };
}

/** Answers with what was changed, or why not. An error is answered too, and then fails the job. */
export async function obeyCommand(job: WorkflowJob, command: Command): Promise<void> {
  const result = await carryOut(job, command).catch(async (error: unknown) => {
    if (error instanceof UserError) {
      const text = `Nothing was committed: ${code(error.message, 600)}`;
      await reply(job, command, text).catch(() => undefined);
    }
    throw error;
  });
  if (result.kind === "forAnotherUse") return;
  if (result.kind === "refused") {
    await reply(job, command, `Nothing was committed: ${result.reason}.`);
    return;
  }
  try {
    await fetchCommits(job, [result.after.head.sha]);
    await publish(job, targetOf(result.after), result.fixes.report);
  } finally {
    await reply(job, command, describeCommit(job, result));
  }
}

async function carryOut(job: WorkflowJob, command: Command): Promise<CommandResult> {
  const post = await findThreadPost(job, command);
  if (post && post.marker.use !== shortHash(job.inputs.name)) return { kind: "forAnotherUse" };

  const pull = await getPullRequest(job.api, command.pullNumber);
  const reason = commitObstacle(pull) ?? (await commandObstacle(job, command, pull, post));
  if (reason !== undefined) return { kind: "refused", reason };

  const target = targetOf(pull);
  const baseline = await findBaseline(job, target);
  if (!baseline) return { kind: "refused", reason: "the base branch already has these commits" };

  const request = await prepareRequest(job, target, baseline);
  const fixes = post
    ? await fixThread(job, request, target.head, post)
    : await job.engine.fixAll(request, { unsafe: command.words === "fix unsafe" });
  if (fixes.applied.length === 0) return { kind: "refused", reason: whyNoFix(fixes, post) };
  return { kind: "committed", before: pull, after: await commitFixes(job, pull, fixes), fixes };
}

/** Gives planahead's comment at the top of the thread that the command was written in. */
async function findThreadPost(
  { api }: WorkflowJob,
  { pullNumber, thread }: Command,
): Promise<Post | undefined> {
  if (!thread) return undefined;
  const { posts } = await readConversation(api, pullNumber);
  return posts.find((post) => post.thread?.commentId === String(thread.firstCommentId));
}

/** Says why the command cannot be obeyed as it was given, if it cannot. */
async function commandObstacle(
  job: WorkflowJob,
  { author, words, thread }: Command,
  pull: PullRequest,
  post: Post | undefined,
): Promise<string | undefined> {
  if (!(await hasWriteAccess(job, author)))
    return "only someone with write access to this repository can ask for that";
  if (words !== "fix" && words !== "fix unsafe")
    return "the commands are `/planahead fix` and `/planahead fix unsafe`";
  if (thread && !post?.marker.findings.length)
    return "this thread is not about an open finding of planahead's";
  if (thread && thread.pull.head.sha !== pull.head.sha)
    return "the branch has moved since this comment was written";
  return undefined;
}

/** Asks the API, because the event's `author_association` is not a permission. */
async function hasWriteAccess({ api }: WorkflowJob, username: string): Promise<boolean> {
  const access = await api
    .rest({ to: "check the commenter's access", needs: "metadata: read" }, (rest, repository) =>
      rest.repos.getCollaboratorPermissionLevel({ ...repository, username }),
    )
    .catch(ignoring("missing"));
  return access?.permission === "admin" || access?.permission === "write";
}

function whyNoFix({ report }: FixResult, post: Post | undefined): string {
  if (post) return "there is no fix for this finding, or it is gone already";
  const fixes = report.findings.flatMap((finding) => finding.fixes);
  if (fixes.length === 0) return "no finding has a fix";
  if (fixes.every(({ needsChoice }) => needsChoice))
    return (
      "each fix needs a choice that only you can make. " +
      "Reply `/planahead fix` to a finding to take the first that it shows"
    );
  return "no fix is safe. Read what each one changes, then ask for `/planahead fix unsafe`";
}

function describeCommit(job: WorkflowJob, { before, after, fixes }: FixCommit): string {
  const links = linksTo(job, before.head.sha);
  const items = fixes.applied.map(({ finding, fix }) => {
    const text = `${renderLine(finding, links)}: ${fix.title.replace(/\.$/, "")}. ${fix.effect}`;
    return [`- ${text.replace(/\n(?=.)/g, "\n  ")}`] as const;
  });
  const remaining = fixes.report.findings;
  return paragraphs(
    `Fixed ${plural(items.length, "finding")} in ${after.head.sha.slice(0, 7)}:`,
    fit(items, "\n", MOST_LIST_BYTES),
    remaining.length > 0 ? `That leaves ${tally(remaining)}.` : "No findings are left.",
    HOW_TO_START_CHECKS,
  );
}

async function reply(job: WorkflowJob, command: Command, text: string): Promise<void> {
  const { runner, inputs } = job;
  log(runner, text);
  const body = inputs.name ? `${code(inputs.name)}: ${text}` : text;
  try {
    await postReply(job, command, body).catch(ignoring("unsure"));
  } catch (error) {
    const isRefused = error instanceof ApiFailure && error.mayLackPermission;
    if (!isRefused || !hasForkToken(runner, command.thread?.pull)) throw error;
    // No permission would help here, so the answer goes where no token is needed.
    const answer = `${text} planahead cannot answer in the thread, as a fork's token is read-only.`;
    runner.annotate("notice", answer);
    runner.addSummary(`${answer}\n`);
  }
}

async function postReply(
  { api }: WorkflowJob,
  { pullNumber, thread }: Command,
  body: string,
): Promise<void> {
  const purpose = { to: "answer the command", needs: "pull-requests: write", once: true } as const;
  await api.rest<unknown>(purpose, (rest, repository) => {
    if (!thread)
      return rest.issues.createComment({ ...repository, issue_number: pullNumber, body });
    return rest.pulls.createReplyForReviewComment({
      ...repository,
      pull_number: pullNumber,
      comment_id: thread.firstCommentId,
      body,
    });
  });
}
