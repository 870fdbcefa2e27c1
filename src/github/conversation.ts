import type { Api, Purpose } from "./api.ts";
import type { LineRange } from "./diff.ts";
import { splitMarker, type Marker } from "./marker.ts";

/** A request that takes over ten seconds is cut off. */
const MUTATIONS_PER_REQUEST = 20;

const CONVERSATION = `query Conversation($owner: String!, $repo: String!, $number: Int!, $threads: String, $reviews: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      headRefOid
      reviewThreads(first: 100, after: $threads) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id isResolved isOutdated path line startLine
          comments(first: 1) { nodes { id fullDatabaseId state ...Written } }
        }
      }
      reviews(first: 100, after: $reviews) {
        pageInfo { hasNextPage endCursor }
        nodes { id state ...Written }
      }
    }
  }
}
fragment Written on Comment { body author { __typename login } editor { __typename login } }`;

type Actor = { readonly __typename: string; readonly login: string } | null;

interface Written {
  readonly id: string;
  readonly state: string;
  readonly body: string;
  readonly author: Actor;
  readonly editor: Actor;
}

interface ThreadNode {
  readonly id: string;
  readonly isResolved: boolean;
  readonly isOutdated: boolean;
  readonly path: string;
  readonly line: number | null;
  readonly startLine: number | null;
  readonly comments: { readonly nodes: readonly (Written & { readonly fullDatabaseId: string })[] };
}

interface Page<Node> {
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  readonly nodes: readonly Node[];
}

interface Answer {
  readonly viewer: { readonly login: string };
  readonly repository: {
    readonly pullRequest: {
      readonly headRefOid: string;
      readonly reviewThreads: Page<ThreadNode>;
      readonly reviews: Page<Written>;
    };
  };
}

/** Something that planahead wrote: the first comment of a thread, or the body of a review. */
export interface Post {
  readonly id: string;
  readonly marker: Marker;
  readonly text: string;
  readonly isEditedByOthers: boolean;
  readonly thread?: {
    readonly id: string;
    readonly commentId: string;
    readonly path: string;
    readonly isResolved: boolean;
    /** Undefined once its lines have changed. */
    readonly range: LineRange | undefined;
  };
}

export interface Conversation {
  readonly head: string;
  /** Threads first, and oldest first. */
  readonly posts: readonly Post[];
  /** An unsubmitted review of the bot's, which blocks any other. A person's own draft is never named here. */
  readonly abandonedReview: string | undefined;
}

export async function readConversation(api: Api, number: number): Promise<Conversation> {
  const purpose = { to: "read the earlier comments", needs: "pull-requests: read" } as const;
  const threads: ThreadNode[] = [];
  const reviews: Written[] = [];
  let cursors: { threads: string | null; reviews: string | null } = {
    threads: null,
    reviews: null,
  };
  for (;;) {
    const { viewer, repository } = await api.graphql<Answer>(purpose, CONVERSATION, {
      ...api.repository,
      number,
      ...cursors,
    });
    const page = repository.pullRequest;
    threads.push(...page.reviewThreads.nodes);
    reviews.push(...page.reviews.nodes);
    const [threadPage, reviewPage] = [page.reviewThreads.pageInfo, page.reviews.pageInfo];
    if (!threadPage.hasNextPage && !reviewPage.hasNextPage)
      return { head: page.headRefOid, ...ownPart(viewer.login, threads, reviews) };
    cursors = {
      threads: threadPage.endCursor ?? cursors.threads,
      reviews: reviewPage.endCursor ?? cursors.reviews,
    };
  }
}

function ownPart(
  viewer: string,
  threads: readonly ThreadNode[],
  reviews: readonly Written[],
): Omit<Conversation, "head"> {
  // An app's login has its suffix as the viewer, and lacks it as an author.
  const isViewer = (actor: Actor): boolean =>
    actor?.login === viewer || (actor?.__typename === "Bot" && `${actor.login}[bot]` === viewer);
  const postOf = (
    { id, state, body, author, editor }: Written,
    thread?: Post["thread"],
  ): Post[] => {
    const marked = isViewer(author) && state !== "PENDING" && splitMarker(body);
    return marked
      ? [{ id, ...marked, isEditedByOthers: editor !== null && !isViewer(editor), thread }]
      : [];
  };
  const threadPosts = threads.flatMap(
    ({ id, isResolved, isOutdated, path, line, startLine, comments }) => {
      const range =
        isOutdated || line === null ? undefined : { path, start: startLine ?? line, end: line };
      return comments.nodes.flatMap((comment) =>
        postOf(comment, { id, commentId: comment.fullDatabaseId, path, isResolved, range }),
      );
    },
  );
  const abandoned = reviews.find(
    ({ state, author, body }) =>
      state === "PENDING" &&
      isViewer(author) &&
      (viewer.endsWith("[bot]") || splitMarker(body) !== undefined),
  );
  return {
    posts: [...threadPosts, ...reviews.flatMap((review) => postOf(review))],
    abandonedReview: abandoned?.id,
  };
}

export function editPosts(api: Api, edits: readonly { post: Post; body: string }[]): Promise<void> {
  return mutate(
    api,
    { to: "update the earlier comments", needs: "pull-requests: write" },
    edits.map(({ post, body }) =>
      post.thread
        ? ["updatePullRequestReviewComment", { pullRequestReviewCommentId: post.id, body }]
        : ["updatePullRequestReview", { pullRequestReviewId: post.id, body }],
    ),
  );
}

export function resolveThreads(api: Api, threadIds: readonly string[]): Promise<void> {
  const purpose = { to: "resolve threads", needs: "contents: write" } as const;
  return mutate(
    api,
    purpose,
    threadIds.map((threadId) => ["resolveReviewThread", { threadId }]),
  );
}

export function deleteReview(api: Api, pullRequestReviewId: string): Promise<void> {
  const purpose = { to: "discard an unsubmitted review", needs: "pull-requests: write" } as const;
  return mutate(api, purpose, [["deletePullRequestReview", { pullRequestReviewId }]]);
}

async function mutate(
  api: Api,
  purpose: Purpose,
  calls: readonly (readonly [mutation: string, input: object])[],
): Promise<void> {
  for (let done = 0; done < calls.length; done += MUTATIONS_PER_REQUEST) {
    const batch = calls.slice(done, done + MUTATIONS_PER_REQUEST);
    const parameters = batch.map(
      ([name], position) =>
        `$input${position}: ${name.replace(/^./, (first) => first.toUpperCase())}Input!`,
    );
    const fields = batch.map(
      ([name], position) =>
        `call${position}: ${name}(input: $input${position}) { clientMutationId }`,
    );
    const variables = Object.fromEntries(
      batch.map(([, input], position) => [`input${position}`, input]),
    );
    await api.graphql(
      purpose,
      `mutation Change(${parameters.join(", ")}) { ${fields.join(" ")} }`,
      variables,
    );
  }
}
