import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { LONGEST_BODY } from "./rest.js";

const { buildSchema, execute, parse, validate } = createRequire(import.meta.url)("graphql");
const SCHEMA_FILE = new URL(
  "../../../node_modules/@octokit/graphql-schema/schema.graphql",
  import.meta.url,
);

let schema;
const documents = new Map();

export function loadSchema() {
  return (schema ??= buildSchema(readFileSync(SCHEMA_FILE, "utf8"), {
    assumeValid: true,
    noLocation: true,
  }));
}

/**
 * Runs a document against GitHub's own schema. Throws if the document or its variables do not fit
 * it.
 */
export async function answerGraphql(github, { query, variables }) {
  if (!documents.has(query)) {
    const [fault] = validate(loadSchema(), parse(query));
    if (fault) throw fault;
    documents.set(query, parse(query));
  }
  const { data, errors } = await execute({
    schema,
    document: documents.get(query),
    variableValues: variables,
    rootValue: rootOf(github),
  });
  const fault = errors?.find(({ originalError }) => !originalError?.type);
  if (fault) throw fault;
  return {
    data,
    errors: errors?.map(({ message, path, originalError }) => ({
      type: originalError.type,
      message,
      path,
    })),
  };
}

function fail(type, message) {
  throw Object.assign(new Error(message), { type });
}

function actor(login) {
  return login
    ? { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace("[bot]", "") }
    : null;
}

function connection(items, toNode) {
  return ({ first, after }) => {
    if (first > 100) throw new Error("a page holds at most 100 nodes");
    const start = Number(after ?? 0);
    const nodes = items.slice(start, start + first).map(toNode);
    return {
      nodes,
      pageInfo: {
        hasNextPage: start + first < items.length,
        endCursor: nodes.length > 0 ? String(start + nodes.length) : null,
      },
    };
  };
}

function rootOf(github) {
  const demand = (...permissions) =>
    permissions.every((each) => github.allows(each)) ||
    fail("FORBIDDEN", "Resource not accessible by integration");
  const find = (items, id) =>
    items.find((item) => `node${item.id}` === id) ??
    fail("NOT_FOUND", "Could not resolve to a node");
  const isVisible = ({ state, author }) => state !== "PENDING" || author === github.viewer;
  const written = ({ id, body, author, editor }) => ({
    id: `node${id}`,
    fullDatabaseId: String(id),
    body,
    author: actor(author),
    editor: actor(editor),
  });
  const edit = (items, id, body) => {
    demand("pull-requests: write");
    if (body.length > LONGEST_BODY) fail("UNPROCESSABLE", "Body is too long");
    return Object.assign(find(items, id), { body, editor: github.viewer });
  };
  const threadNode = (thread) => {
    const range = github.rangeNow(thread);
    const state = thread.review.state === "PENDING" ? "PENDING" : "SUBMITTED";
    return {
      id: `node${thread.id}`,
      path: thread.path,
      isResolved: thread.isResolved,
      isOutdated: !range,
      line: range?.end,
      startLine: range && range.start < range.end ? range.start : null,
      comments: connection(thread.comments, (comment) => ({ ...written(comment), state })),
    };
  };

  return {
    viewer: { login: github.viewer },
    repository: {
      pullRequest: () =>
        demand("pull-requests: read") && {
          headRefOid: github.head,
          state: github.merged ? "MERGED" : github.state.toUpperCase(),
          reviewThreads: connection(
            github.threads.filter(({ review }) => isVisible(review)),
            threadNode,
          ),
          reviews: connection(github.reviews.filter(isVisible), (review) => ({
            ...written(review),
            state: review.state,
          })),
        },
    },
    updatePullRequestReviewComment: ({ input }) =>
      edit(
        github.threads.flatMap(({ comments }) => comments),
        input.pullRequestReviewCommentId,
        input.body,
      ),
    updatePullRequestReview: ({ input }) =>
      edit(github.reviews, input.pullRequestReviewId, input.body),
    resolveReviewThread({ input }) {
      demand("pull-requests: write", "contents: write");
      return Object.assign(find(github.threads, input.threadId), { isResolved: true });
    },
    deletePullRequestReview({ input }) {
      demand("pull-requests: write");
      const review = find(github.reviews, input.pullRequestReviewId);
      if (review.state !== "PENDING")
        fail("UNPROCESSABLE", "Can not delete a non-pending pull request review");
      github.reviews = github.reviews.filter((each) => each !== review);
      github.threads = github.threads.filter((thread) => thread.review !== review);
      return {};
    },
  };
}
