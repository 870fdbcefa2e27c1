import { paragraphs, renderLine } from "../report/markdown-finding.ts";
import { fit, tally } from "../report/markdown.ts";
import type { Finding } from "../findings/finding.ts";
import type { FixResult, FixSelection } from "../run/fix.ts";
import type { Request } from "../run/request.ts";
import { UserError } from "../source/errors.ts";
import { code, plural } from "../support/wording.ts";
import { ignoring } from "./api.ts";
import { linksTo } from "./comment-text.ts";
import { commitFixes, commitObstacle } from "./commit.ts";
import { readConversation, type Post } from "./conversation.ts";
import { FixText } from "./fix-text.ts";
import type { Job } from "./job.ts";
import { shortHash } from "./marker.ts";
import { publish } from "./publish.ts";
import { fetchCommits, prepareRequest } from "./request.ts";
import { log } from "./runner.ts";
import {
  findMergeBase,
  getPullRequest,
  targetOf,
  type Payload,
  type PullRequest,
} from "./target.ts";

const MOST_LIST_BYTES = 50_000;

export interface Command {
  readonly pullNumber: number;
  readonly author: string;
  /** What follows `/planahead` on the comment's first line. */
  readonly words: string;
  /** The first comment of the thread that it was written in. */
  readonly threadId: number | undefined;
  /** The head when it was written, where the event tells. */
  readonly seenHead: string | undefined;
}

/** An edited comment is no command, since someone other than its author may have edited it. */
export function readCommand({
  action,
  comment,
  issue,
  pull_request: pull,
}: Payload): Command | undefined {
  const pullNumber = issue?.pull_request ? issue.number : pull?.number;
  const words = comment && /^\/planahead(?!\S)(.*)/i.exec(comment.body.trimStart())?.[1];
  if (
    action !== "created" ||
    !comment ||
    comment.user.type === "Bot" ||
    pullNumber === undefined ||
    words === undefined
  )
    return undefined;
  return {
    pullNumber,
    author: comment.user.login,
    words: words.trim().toLowerCase().replace(/\s+/g, " "),
    threadId: pull && (comment.in_reply_to_id ?? comment.id),
    seenHead: pull?.head.sha,
  };
}

/** Answers with what was changed, or why not. A fault is answered too, and then fails the job. */
export async function obeyCommand(job: Job, command: Command): Promise<void> {
  let outcome: Outcome;
  try {
    outcome = await carryOut(job, command);
  } catch (error) {
    if (error instanceof UserError)
      await reply(job, command, `Nothing was committed: ${code(error.message, 600)}`).catch(
        () => undefined,
      );
    throw error;
  }
  if (outcome === undefined) return;
  if (typeof outcome === "string") {
    await reply(job, command, `Nothing was committed: ${outcome}.`);
    return;
  }
  const { before, after, result } = outcome;
  try {
    await fetchCommits(job, [after.head.sha]);
    await publish(job, targetOf(after), result.report);
  } finally {
    await reply(job, command, describeCommit(job, before, after, result));
  }
}

/** A commit, the reason for a refusal, or undefined for a command that is meant for another use of the Action. */
type Outcome = { before: PullRequest; after: PullRequest; result: FixResult } | string | undefined;

async function carryOut(
  job: Job,
  { pullNumber, author, words, threadId, seenHead }: Command,
): Promise<Outcome> {
  const { api, engine, inputs } = job;
  const conversation = threadId === undefined ? undefined : await readConversation(api, pullNumber);
  const post = conversation?.posts.find(({ thread }) => thread?.commentId === String(threadId));
  if (post && post.marker.use !== shortHash(inputs.name)) return undefined;

  if (!(await mayWrite(job, author)))
    return "only someone with write access to this repository can ask for that";
  if (words !== "fix" && words !== "fix unsafe")
    return "the commands are `/planahead fix` and `/planahead fix unsafe`";
  if (conversation && !post?.marker.findings.length)
    return "this thread is not about an open finding of planahead's";
  const pull = await getPullRequest(api, pullNumber);
  const obstacle = commitObstacle(pull);
  if (obstacle !== undefined) return obstacle;
  if (seenHead !== undefined && seenHead !== pull.head.sha)
    return "the branch has moved since this comment was written";

  const request = await prepareRequest(
    job,
    targetOf(pull),
    await findMergeBase(api, targetOf(pull)),
  );
  const result = await (post
    ? fixThread(job, request, pull.head.sha, post)
    : engine.fixAll(request, { unsafe: words === "fix unsafe" }));
  if (result.applied.length > 0)
    return { before: pull, after: await commitFixes(job, pull, result), result };
  if (post) return "there is no fix for this finding, or it is gone already";
  const fixes = result.report.findings.flatMap((finding) => finding.fixes);
  if (fixes.length === 0) return "no finding has a fix";
  return fixes.every(({ needsChoice }) => needsChoice)
    ? "each fix needs a choice that only you can make. Reply `/planahead fix` to a finding to take the first that it shows"
    : "no fix is safe. Read what each one changes, then ask for `/planahead fix unsafe`";
}

/** Commits the fix that the thread shows first. Whoever replies has it in front of them, so it need not be a safe one. */
async function fixThread(
  { engine, clone }: Job,
  request: Request,
  head: string,
  { marker, thread }: Post,
): Promise<FixResult> {
  const { findings } = await engine.analyse(request);
  const marked = marker.findings.flatMap(
    (id) => findings.find(({ fingerprint }) => shortHash(fingerprint) === id) ?? [],
  );
  const select = (chosen: readonly Finding[]): FixSelection => ({
    unsafe: true,
    fingerprints: chosen.map(({ fingerprint }) => fingerprint),
  });
  const [finding, ...others] = marked;
  // The thread shows the first finding's fixes alone, so a reply makes no choice for the others.
  const siblings = others.filter(({ fixes }) => !fixes[0]?.needsChoice);
  const fixText = new FixText(clone.open(head));
  const suggestion = finding && fixText.suggestionAt(finding, thread?.range);
  if (!finding || !suggestion)
    return engine.fixAll(request, select([...marked.slice(0, 1), ...siblings]));

  // The suggestion may not be the finding's best fix, and may keep the very value that the best one drops.
  const edited = new Map([[suggestion.path, fixText.fileAfter(suggestion)]]);
  const { files, applied, ...rest } = await engine.fixAll({ ...request, edited }, select(siblings));
  return {
    files: new Map([...edited, ...files]),
    applied: [{ finding, fix: suggestion.fix }, ...applied],
    ...rest,
  };
}

/** The event's `author_association` is not a permission. */
async function mayWrite({ api }: Job, username: string): Promise<boolean> {
  const access = await api
    .rest({ to: "check the commenter's access", needs: "metadata: read" }, (rest, repository) =>
      rest.repos.getCollaboratorPermissionLevel({ ...repository, username }),
    )
    .catch(ignoring("missing"));
  return access?.permission === "admin" || access?.permission === "write";
}

function describeCommit(
  job: Job,
  before: PullRequest,
  after: PullRequest,
  { applied, report }: FixResult,
): string {
  const links = linksTo(job, before.head.sha);
  const items = applied.map(
    ({ finding, fix }) =>
      [
        `- ${renderLine(finding, links)}: ${fix.title.replace(/\.$/, "")}. ${fix.effect}`.replace(
          /\n(?=.)/g,
          "\n  ",
        ),
      ] as const,
  );
  return paragraphs(
    `Fixed ${plural(applied.length, "finding")} in ${after.head.sha.slice(0, 7)}:`,
    fit(items, "\n", MOST_LIST_BYTES),
    report.findings.length > 0 ? `That leaves ${tally(report.findings)}.` : "No findings are left.",
  );
}

async function reply(
  { api, runner, inputs }: Job,
  { pullNumber, threadId }: Command,
  text: string,
): Promise<void> {
  log(runner, text);
  const body = inputs.name ? `${code(inputs.name)}: ${text}` : text;
  await api
    .rest<unknown>(
      { to: "answer the command", needs: "pull-requests: write", once: true },
      (rest, repository) =>
        threadId === undefined
          ? rest.issues.createComment({ ...repository, issue_number: pullNumber, body })
          : rest.pulls.createReplyForReviewComment({
              ...repository,
              pull_number: pullNumber,
              comment_id: threadId,
              body,
            }),
    )
    .catch(ignoring("unsure"));
}
