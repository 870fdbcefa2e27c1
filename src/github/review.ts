import type { Finding } from "../findings/finding.ts";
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
import { readDiff, type Diff } from "./diff.ts";
import type { Job } from "./job.ts";
import { shortHash } from "./marker.ts";
import { mayRewrite, reconcile, type Plan } from "./reconcile.ts";
import { log } from "./runner.ts";
import type { PullRequest } from "./target.ts";

const POST_ATTEMPTS = 5;
/** A review whose request timed out can take a while to appear. */
const SECONDS_TO_SETTLE = 10;

/** Brings the pull request's comments into line with the findings, with at most one new review. */
export async function syncReview(
  job: Job,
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
    private readonly job: Job,
    private readonly pull: PullRequest,
    private readonly findings: readonly Finding[],
  ) {
    this.#head = job.clone.open(pull.head.sha);
    this.#text = new CommentText(job, pull.head.sha, this.#head);
  }

  /** Every attempt starts from what GitHub holds now, since a failed post may have gone through in whole or in part. */
  async run(): Promise<void> {
    const { api, inputs, runner } = this.job;
    // The list of files names no commit, so it is read before the conversation, which tells whether the head has moved.
    const wanted = this.findings.flatMap((finding) => [
      ...rangesOf(finding, this.#head).map(({ path }) => path),
      ...finding.fixes.flatMap(({ edits }) =>
        edits.slice(0, 1).map(({ file }) => this.#head.realPath(file)),
      ),
    ]);
    this.#diff = await readDiff(api, this.pull.number, wanted).catch(ignoring("invalid", "unsure"));

    for (let attempt = 1; ; attempt++) {
      const conversation = await readConversation(api, this.pull.number);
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
      await this.tidy(plan);
      return;
    }
  }

  private async post(plan: Plan, { abandonedReview }: Conversation): Promise<void> {
    if (plan.create.length === 0) return;
    const { api, runner } = this.job;
    if (abandonedReview !== undefined)
      await deleteReview(api, abandonedReview).catch(ignoring("missing"));

    const placed = plan.create.map((group) => ({
      group,
      range:
        this.#diff &&
        chooseAnchor(
          rangesOf(group[0], this.#head),
          this.#text.fixes.suggestionsFor(group[0]),
          this.#diff,
        ),
    }));
    const outside = placed.filter(({ range }) => !range).map(({ group }) => group);
    const comments = placed.flatMap(({ group, range }) => {
      if (!range) return [];
      const start = range.start < range.end ? { start_line: range.start, start_side: "RIGHT" } : {};
      return [
        {
          path: range.path,
          line: range.end,
          side: "RIGHT",
          ...start,
          body: this.#text.thread(group, range).body,
        },
      ];
    });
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

  private async recoverFrom(error: ApiFailure): Promise<void> {
    const { runner } = this.job;
    if (
      error.kind === "unsure" ||
      (error.kind === "invalid" && /pending review/i.test(error.message))
    ) {
      log(runner, `Trying again, having checked what was posted: ${error.message}`);
      await runner.sleep(SECONDS_TO_SETTLE);
    } else if (error.kind === "invalid" && this.#diff) {
      // GitHub refuses a whole review for one line, and does not say which.
      log(runner, `Moving the comments into the review's body: ${error.message}`);
      this.#diff = undefined;
    } else throw error;
  }

  private async tidy({ keep, retire }: Plan): Promise<void> {
    const { api, runner } = this.job;
    const updates = keep
      .filter(({ post }) => mayRewrite(post))
      .flatMap(({ post, findings }) => {
        const { body, digest } = this.#text.updated(post, findings);
        return digest === post.marker.digest ? [] : [{ post, body }];
      });
    // Marked before it is resolved, so that a thread resolved here is never taken for one that a person resolved.
    await editPosts(api, [
      ...retire.map(({ post, reason }) => ({ post, body: this.#text.retired(post, reason) })),
      ...updates,
    ]);
    try {
      await resolveThreads(
        api,
        retire.flatMap(({ post: { thread } }) => (thread && !thread.isResolved ? [thread.id] : [])),
      );
    } catch (error) {
      if (!(error instanceof ApiFailure)) throw error;
      log(runner, `Fixed findings are marked as fixed, but planahead ${error.message}`);
    }
  }
}
