export const LONGEST_BODY = 65_536;

export function refusal(status, message, extra = {}, headers = {}) {
  return { status, headers, body: { message, ...extra } };
}

const invalid = (reason) => refusal(422, "Unprocessable Entity", { errors: [reason] });
const ok = (body, status = 200) => ({ status, body });

function page(items, { page: number = 1, per_page: size = 30 }) {
  return ok(items.slice((number - 1) * Math.min(size, 100), number * Math.min(size, 100)));
}

function isInDiff(files, { path, line, start_line: start, side }) {
  const hunks = [
    ...(files.find(({ filename }) => filename === path)?.patch ?? "").matchAll(
      /^@@ \S+ \+(\d+)(?:,(\d+))?/gm,
    ),
  ];
  const holds = ([, first, count = 1]) =>
    Number(first) <= (start ?? line) && line < Number(first) + Number(count);
  return side === "RIGHT" && (start === undefined || start < line) && hunks.some(holds);
}

function createReview(
  github,
  { body: { body, comments = [], commit_id: commit = github.head, event } },
) {
  if (github.reviews.some(({ state, author }) => state === "PENDING" && author === github.viewer)) {
    return invalid("User can only have one pending review per pull request");
  }
  if ([{ body }, ...comments].some((each) => each.body.length > LONGEST_BODY))
    return invalid("Body is too long");
  const files = github.changedFiles(commit);
  if (!comments.every((comment) => isInDiff(files, comment)))
    return invalid("Pull request review thread line must be part of the diff");
  return ok({
    id: github.addReview({
      author: github.viewer,
      body,
      commit,
      comments,
      state: event ? "COMMENTED" : "PENDING",
    }).id,
  });
}

function writeCheckRun(github, { body }, id) {
  const { summary, annotations = [] } = body.output;
  const hasStrayColumns = annotations.some(
    (each) => each.start_column !== undefined && each.start_line !== each.end_line,
  );
  if (Buffer.byteLength(summary) > 65_535 || annotations.length > 50 || hasStrayColumns)
    return invalid("Invalid output");
  if (id === undefined) github.checkRuns.push({ ...body, id: github.nextId(), annotations: [] });
  const run = github.checkRuns.findLast((each) => id === undefined || each.id === Number(id));
  run.annotations.push(...annotations);
  return ok({ id: run.id }, id === undefined ? 201 : 200);
}

function compare({ repository, compareFailure }, request, basehead) {
  if (compareFailure) return compareFailure;
  const [base, head] = basehead.split("...").map((name) => repository.resolve(name));
  const sha = base && head && repository.mergeBase(base, head);
  return sha ? ok({ merge_base_commit: { sha } }) : refusal(404, "Not Found");
}

function updateRef({ repository }, { body: { sha, force } }, ref) {
  const branch = ref.replace(/^heads\//, "");
  const tip = repository.resolve(branch);
  if (!force && repository.mergeBase(tip, sha) !== tip)
    return refusal(422, "Update is not a fast forward");
  repository.setBranch(branch, sha);
  return ok({ object: { sha } });
}

function listPulls(github, { query }) {
  const pull = github.pull();
  return page(
    query.state === pull.state && query.head === `${pull.head.repo.owner.login}:${pull.head.ref}`
      ? [pull]
      : [],
    query,
  );
}

function reply(github, { body }, number, id) {
  const thread = github.threads.find(({ comments }) => comments[0].id === Number(id));
  return thread
    ? ok(github.addReply(thread, github.viewer, body.body), 201)
    : refusal(404, "Not Found");
}

/** Each path is as in GitHub's OpenAPI description, after `/repos/{owner}/{repo}`. */
export const ROUTES = [
  ["compare", "GET /compare/{basehead}", "contents: read", compare],
  ["listPulls", "GET /pulls", "pull-requests: read", listPulls],
  ["getPull", "GET /pulls/{pull_number}", "pull-requests: read", (github) => ok(github.pull())],
  [
    "listFiles",
    "GET /pulls/{pull_number}/files",
    "pull-requests: read",
    (github, { query }) => page(github.changedFiles(), query),
  ],
  ["createReview", "POST /pulls/{pull_number}/reviews", "pull-requests: write", createReview],
  [
    "reply",
    "POST /pulls/{pull_number}/comments/{comment_id}/replies",
    "pull-requests: write",
    reply,
  ],
  [
    "comment",
    "POST /issues/{issue_number}/comments",
    "pull-requests: write",
    (github, { body }) => ok({ id: github.issueComments.push(body.body) }, 201),
  ],
  ["createCheck", "POST /check-runs", "checks: write", writeCheckRun],
  ["updateCheck", "PATCH /check-runs/{check_run_id}", "checks: write", writeCheckRun],
  [
    "permission",
    "GET /collaborators/{username}/permission",
    "metadata: read",
    ({ collaborators }, request, login) =>
      collaborators[login] ? ok({ permission: collaborators[login] }) : refusal(404, "Not Found"),
  ],
  [
    "createTree",
    "POST /git/trees",
    "contents: write",
    ({ repository }, { body }) =>
      ok({ sha: repository.createTree(body.base_tree, body.tree) }, 201),
  ],
  [
    "createCommit",
    "POST /git/commits",
    "contents: write",
    ({ repository }, { body }) =>
      ok({ sha: repository.createCommit(body.tree, body.parents, body.message) }, 201),
  ],
  ["updateRef", "PATCH /git/refs/{ref}", "contents: write", updateRef],
].map(([name, line, needs, answer]) => {
  const [method, path] = line.split(" ");
  const pattern = new RegExp(`^/repos/acme/infra${path.replace(/\{\w+\}/g, "([^/]+)")}$`);
  return { name, method, path: `/repos/{owner}/{repo}${path}`, pattern, needs, answer };
});
