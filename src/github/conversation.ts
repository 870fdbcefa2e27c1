// Reads and edits planahead's earlier comments on a pull request, through GraphQL.
import { inBatches, type Api, type RequestPurpose } from "./api.ts";
import type { LineRange } from "./diff.ts";
import { splitMarker, type Marker } from "./marker.ts";

/** A request that takes over ten seconds is cut off. */
const MUTATIONS_PER_REQUEST = 20;

const CONVERSATION = `query Conversation($owner: String!, $repo: String!, $number: Int!, $threads: String, $reviews: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      headRefOid state
      reviewThreads(first: 100, after: $threads) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id isResolved isOutdated path line startLine
          comments(first: 1) { nodes { id fullDatabaseId state ...CommentNode } }
        }
      }
      reviews(first: 100, after: $reviews) {
        pageInfo { hasNextPage endCursor }
        nodes { id state ...CommentNode }
      }
    }
  }
}
fragment CommentNode on Comment { body author { __typename login } editor { __typename login } }`;

type Actor = { readonly __typename: string; readonly login: string } | null;

interface CommentNode {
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
  readonly comments: {
    readonly nodes: readonly (CommentNode & { readonly fullDatabaseId: string })[];
  };
}

interface Page<Node> {
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  readonly nodes: readonly Node[];
}

interface ConversationPage {
  readonly viewer: { readonly login: string };
  readonly repository: {
    readonly pullRequest: {
      readonly headRefOid: string;
      readonly state: "OPEN" | "CLOSED" | "MERGED";
      readonly reviewThreads: Page<ThreadNode>;
      readonly reviews: Page<CommentNode>;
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
  readonly isOpen: boolean;
  /** Threads come before reviews, and each are oldest first. */
  readonly posts: readonly Post[];
  /** The id of a review that an earlier run left unsubmitted, which blocks any other. */
  readonly abandonedReview: string | undefined;
}

export async function readConversation(api: Api, number: number): Promise<Conversation> {
  const purpose = { to: "read the earlier comments", needs: "pull-requests: read" } as const;
  const threads: ThreadNode[] = [];
  const reviews: CommentNode[] = [];
  let cursors: { threads: string | null; reviews: string | null } = {
    threads: null,
    reviews: null,
  };
  for (;;) {
    const { viewer, repository } = await api.graphql<ConversationPage>(purpose, CONVERSATION, {
      ...api.repository,
      number,
      ...cursors,
    });
    const page = repository.pullRequest;
    threads.push(...page.reviewThreads.nodes);
    reviews.push(...page.reviews.nodes);
    const threadPage = page.reviewThreads.pageInfo;
    const reviewPage = page.reviews.pageInfo;
    if (!threadPage.hasNextPage && !reviewPage.hasNextPage) {
      return {
        head: page.headRefOid,
        isOpen: page.state === "OPEN",
        posts: [
          ...threads.flatMap((thread) => threadPost(thread, viewer.login) ?? []),
          ...reviews.flatMap((review) => postOf(review, viewer.login) ?? []),
        ],
        abandonedReview: reviews.find((review) => isAbandoned(review, viewer.login))?.id,
      };
    }
    cursors = {
      threads: threadPage.endCursor ?? cursors.threads,
      reviews: reviewPage.endCursor ?? cursors.reviews,
    };
  }
}

function threadPost(node: ThreadNode, viewer: string): Post | undefined {
  const { id, isResolved, isOutdated, path, line, startLine } = node;
  const [comment] = node.comments.nodes;
  const post = comment && postOf(comment, viewer);
  if (!post) return undefined;
  const range =
    isOutdated || line === null ? undefined : { path, start: startLine ?? line, end: line };
  return { ...post, thread: { id, commentId: comment.fullDatabaseId, path, isResolved, range } };
}

/** Anyone can paste a marker, so it counts only in what the token's own account wrote. */
function postOf(
  { id, state, body, author, editor }: CommentNode,
  viewer: string,
): Post | undefined {
  if (!isViewer(author, viewer) || state === "PENDING") return undefined;
  const marked = splitMarker(body);
  const isEditedByOthers = editor !== null && !isViewer(editor, viewer);
  return marked && { id, ...marked, isEditedByOthers };
}

/** With a personal token, a draft without a marker is that person's own and must be left alone. */
function isAbandoned({ state, author, body }: CommentNode, viewer: string): boolean {
  if (state !== "PENDING" || !isViewer(author, viewer)) return false;
  return viewer.endsWith("[bot]") || splitMarker(body) !== undefined;
}

/** An app's login ends in "[bot]" as the viewer, but not as an author. */
function isViewer(actor: Actor, viewer: string): boolean {
  if (!actor) return false;
  return actor.login === viewer || (actor.__typename === "Bot" && `${actor.login}[bot]` === viewer);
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
  purpose: RequestPurpose,
  calls: readonly (readonly [mutation: string, input: object])[],
): Promise<void> {
  for (const batch of inBatches(calls, MUTATIONS_PER_REQUEST)) {
    const parameters: string[] = [];
    const fields: string[] = [];
    const variables: Record<string, object> = {};
    for (const [position, [mutation, input]] of batch.entries()) {
      const inputType = `${mutation.replace(/^./, (first) => first.toUpperCase())}Input`;
      parameters.push(`$input${position}: ${inputType}!`);
      fields.push(`call${position}: ${mutation}(input: $input${position}) { clientMutationId }`);
      variables[`input${position}`] = input;
    }
    const document = `mutation Change(${parameters.join(", ")}) { ${fields.join(" ")} }`;
    await api.graphql(purpose, document, variables);
  }
}
