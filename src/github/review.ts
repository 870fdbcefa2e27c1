// Brings a pull request's comments into line with the findings, with at most one new review.
import type { Finding } from "../findings/finding.ts";
import type { Group } from "../report/groups.ts";
import type { Revision } from "../source/revision.ts";
import { plural } from "../support/wording.ts";
import { chooseAnchor, rangesOf } from "./anchor.ts";
import { ApiFailure, ignoring } from "./api.ts";
import { CommentText } from "./comment-text.ts";
import {
  deleteReview,
  editPosts,
  readConversation,
  resolveThreads,
  type Conversation,
} from "./conversation.ts";
import { readDiff, type Diff, type LineRange } from "./diff.ts";
import type { WorkflowJob } from "./job.ts";
import { shortHash } from "./marker.ts";
import type { PullRequest } from "./pull-request.ts";
import { mayRewrite, reconcile, type CommentPlan } from "./reconcile.ts";
import { log } from "./runner.ts";

const POST_ATTEMPTS = 5;
/** A review whose request timed out can take a while to appear. */
const SECONDS_TO_SETTLE = 10;

interface InlineComment {
  readonly path: string;
  readonly line: number;
  readonly side: "RIGHT";
  readonly start_line?: number;
  readonly start_side?: "RIGHT";
  readonly body: string;
}

export async function syncReview(
  job: WorkflowJob,
  pull: PullRequest,
  findings: readonly Finding[],
): Promise<void> {
  await new ReviewSync(job, pull, findings).run();
}

class ReviewSync {
  readonly #head: Revision;
  readonly #text: CommentText;
  #diff: Diff | undefined;

  constructor(
    private readonly job: WorkflowJob,
    private readonly pull: PullRequest,
    private readonly findings: readonly Finding[],
  ) {
    this.#head = job.clone.open(pull.head.sha);
    this.#text = new CommentText(job, pull, this.#head);
  }

  async run(): Promise<void> {
    const { api, inputs, runner } = this.job;
    // The list of files names no commit. The conversation does, so it is read afterwards.
    const paths = this.findings.flatMap((finding) => this.anchorPaths(finding));
    this.#diff = await readDiff(api, this.pull.number, paths).catch(ignoring("invalid", "unsure"));

    for (let attempt = 1; ; attempt++) {
      // Each attempt reads what GitHub holds now, since a failed post may have gone through.
      const conversation = await readConversation(api, this.pull.number);
      if (!conversation.isOpen) {
        log(runner, "The pull request is no longer open, so its comments are left as they are.");
        return;
      }
      if (conversation.head !== this.pull.head.sha) {
        log(
          runner,
          "The pull request has a newer commit, so commenting is left to that commit's run.",
        );
        return;
      }
      const posts = conversation.posts.filter(
        ({ marker }) => marker.use === shortHash(inputs.name),
      );
      const plan = reconcile(this.findings, posts, inputs.maxComments);
      try {
        await this.post(plan, conversation);
      } catch (error) {
        if (!(error instanceof ApiFailure) || attempt === POST_ATTEMPTS) throw error;
        await this.recoverFrom(error);
        continue;
      }
      await this.updateEarlierPosts(plan);
      return;
    }
  }

  private async post(plan: CommentPlan, { abandonedReview }: Conversation): Promise<void> {
    if (plan.create.length === 0) return;
    const { api, runner } = this.job;
    if (abandonedReview !== undefined)
      await deleteReview(api, abandonedReview).catch(ignoring("missing"));

    const comments: InlineComment[] = [];
    const outside: Group[] = [];
    for (const group of plan.create) {
      const anchor = this.anchorOf(group);
      if (anchor) comments.push(inlineComment(anchor, this.#text.thread(group, anchor).body));
      else outside.push(group);
    }
    const { body } = this.#text.review(this.#text.opening(this.findings, plan), outside);
    const review = {
      pull_number: this.pull.number,
      commit_id: this.pull.head.sha,
      event: "COMMENT",
      body,
      comments,
    } as const;
    await api.rest(
      { to: "post the review", needs: "pull-requests: write", once: true },
      (rest, repository) => rest.pulls.createReview({ ...repository, ...review }),
    );
    log(runner, `Posted a review with ${plural(comments.length, "inline comment")}.`);
  }

  /** Lists the files in which a comment on this finding could sit. */
  private anchorPaths(finding: Finding): string[] {
    const fixedFiles = finding.fixes.flatMap(({ edits }) => edits[0]?.file ?? []);
    return [
      ...rangesOf(finding, this.#head).map(({ path }) => path),
      ...fixedFiles.map((file) => this.#head.realPath(file)),
    ];
  }

  private anchorOf(group: Group): LineRange | undefined {
    if (!this.#diff) return undefined;
    const suggestions = this.#text.fixes.suggestionsFor(group[0]);
    const ranges = group.flatMap((finding) => rangesOf(finding, this.#head));
    return chooseAnchor(ranges, suggestions, this.#diff);
  }

  private async recoverFrom(error: ApiFailure): Promise<void> {
    const { runner } = this.job;
    const isBlockedByDraft = error.kind === "invalid" && /pending review/i.test(error.message);
    if (error.kind === "unsure" || isBlockedByDraft) {
      log(runner, `Trying again, having checked what was posted: ${error.message}`);
      await runner.sleep(SECONDS_TO_SETTLE);
      return;
    }
    if (error.kind !== "invalid" || !this.#diff) throw error;
    // GitHub refuses a whole review for one line, and does not say which.
    log(runner, `Moving the comments into the review's body: ${error.message}`);
    this.#diff = undefined;
  }

  private async updateEarlierPosts({ keep, retire }: CommentPlan): Promise<void> {
    const { api, runner } = this.job;
    const updates = keep
      .filter(({ post }) => mayRewrite(post))
      .flatMap(({ post, findings }) => {
        const { body, digest } = this.#text.updated(post, findings);
        return digest === post.marker.digest ? [] : [{ post, body }];
      });
    // A thread is marked first. One that is resolved and unmarked counts as resolved by a person.
    await editPosts(api, [
      ...retire.map(({ post, reason }) => ({ post, body: this.#text.retired(post, reason) })),
      ...updates,
    ]);

    const threads = retire.flatMap(({ post }) => post.thread ?? []);
    const unresolved = threads.filter(({ isResolved }) => !isResolved).map(({ id }) => id);
    try {
      await resolveThreads(api, unresolved);
    } catch (error) {
      if (!(error instanceof ApiFailure)) throw error;
      log(runner, `Fixed findings are marked as fixed, but planahead ${error.message}`);
    }
  }
}

function inlineComment({ path, start, end }: LineRange, body: string): InlineComment {
  const comment = { path, line: end, side: "RIGHT", body } as const;
  // GitHub refuses a `start_line` that equals `line`.
  return start < end ? { ...comment, start_line: start, start_side: "RIGHT" } : comment;
}
