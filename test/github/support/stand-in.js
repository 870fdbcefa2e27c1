import { diffArrays } from "diff";
import { answerGraphql } from "./graphql.js";
import { refusal, ROUTES } from "./rest.js";

export const REPOSITORY = "acme/infra";
export const TOKEN = "ghs_standInToken0123456789";
export const BOT = "github-actions[bot]";
export const BASIC_PERMISSIONS = { contents: "read", "pull-requests": "write", checks: "write" };

/**
 * GitHub, as far as the Action meets it: one repository, with a pull request from `feature` into
 * `main`.
 */
export class StandIn {
  permissions = BASIC_PERMISSIONS;
  viewer = BOT;
  collaborators = { writer: "write", reader: "read" };
  fromFork = false;
  state = "open";
  /** Set by `merge`. */
  merged = undefined;
  /** What the compare call answers in place of a comparison, as it does for a large diff. */
  compareFailure = undefined;
  /** Files too large for GitHub to give their patch. */
  withoutPatch = new Set();

  reviews = [];
  threads = [];
  issueComments = [];
  checkRuns = [];
  requests = [];

  /** Sees each request first. It may answer it, and may call `proceed` to have it carried out. */
  interfere = (request, proceed) => proceed();
  /** Throws for a request that GitHub's description does not allow. */
  validate = () => {};
  violations = [];
  #lastId = 100;
  #isTokenReadOnly = false;

  constructor(repository) {
    this.repository = repository;
  }

  nextId() {
    return ++this.#lastId;
  }

  get head() {
    return this.repository.resolve("feature");
  }

  /** A merged pull request keeps the tip that its base had before the merge. */
  get baseTip() {
    return this.merged?.baseTip ?? this.repository.resolve("main");
  }

  /** `files` maps a path to its text, to `{ content, mode }`, or to null for a deletion. */
  push(branch, files, parent = this.repository.resolve(branch) ?? this.repository.resolve("main")) {
    const { repository } = this;
    const entries = Object.entries(files).map(([path, file]) =>
      file?.mode
        ? { path, ...file }
        : { path, content: file, mode: (parent && repository.mode(parent, path)) ?? "100644" },
    );
    const commit = repository.createCommit(
      repository.createTree(parent && repository.describe(parent).tree, entries),
      parent ? [parent] : [],
      "Change\n",
    );
    repository.setBranch(branch, commit);
    return commit;
  }

  /** "fast-forward" stands for a push of the head to `main`, which GitHub counts as a merge. */
  merge(method) {
    const { repository, baseTip, head } = this;
    const parents = method === "merge" ? [baseTip, head] : [baseTip];
    const { tree } = repository.describe(head);
    const commit =
      method === "fast-forward" ? head : repository.createCommit(tree, parents, method);
    repository.setBranch("main", commit);
    this.state = "closed";
    this.merged = { commit, baseTip };
  }

  pull() {
    const repo = (name) => ({ full_name: name, owner: { login: name.split("/")[0] } });
    return {
      number: 7,
      state: this.state,
      merged_at: this.merged ? "2020-01-01T00:00:00Z" : null,
      merge_commit_sha: this.merged?.commit ?? null,
      head: {
        sha: this.head,
        ref: "feature",
        repo: repo(this.fromFork ? "fork/infra" : REPOSITORY),
      },
      base: { sha: this.baseTip, ref: "main", repo: repo(REPOSITORY) },
    };
  }

  changedFiles(head = this.head) {
    const files = this.repository.changes(this.repository.mergeBase(this.baseTip, head), head);
    return files
      .slice(0, 3000)
      .map((file) => (this.withoutPatch.has(file.filename) ? { ...file, patch: undefined } : file));
  }

  /** A thread follows its lines through pushes, until one of them changes. */
  rangeNow({ commit, path, start, end }) {
    const before = this.repository.read(commit, path)?.split("\n");
    const after = this.repository.read(this.head, path)?.split("\n");
    let oldLine = 1;
    let newLine = 1;
    for (const { added, removed, count } of diffArrays(before, after ?? [])) {
      if (!added && !removed && oldLine <= start && end < oldLine + count)
        return { start: start + newLine - oldLine, end: end + newLine - oldLine };
      if (!added) oldLine += count;
      if (!removed) newLine += count;
    }
    return undefined;
  }

  addReview({ author, body, state = "COMMENTED", commit = this.head, comments = [] }) {
    const review = { id: this.nextId(), author, body, state };
    this.reviews.push(review);
    for (const { path, line, start_line: start = line, body: text } of comments) {
      this.threads.push({
        id: this.nextId(),
        review,
        commit,
        path,
        start,
        end: line,
        isResolved: false,
        comments: [],
      });
      this.addReply(this.threads.at(-1), author, text);
    }
    return review;
  }

  addReply(thread, author, body) {
    thread.comments.push({ id: this.nextId(), author, body });
    return thread.comments.at(-1);
  }

  /** As the "Commit suggestion" button does. */
  applySuggestion(thread) {
    const [, , block] = /^(`{3,})suggestion\n([^]*?)^\1$/m.exec(thread.comments[0].body);
    const { start, end } = this.rangeNow(thread);
    const lines = this.repository.read(this.head, thread.path).split("\n");
    lines.splice(start - 1, end - start + 1, ...block.split("\n").slice(0, -1));
    thread.isResolved = true;
    this.push("feature", { [thread.path]: lines.join("\n") });
  }

  /** A fork's token is read-only for every event that runs the workflow of the merge ref. */
  issueToken(event) {
    this.#isTokenReadOnly = this.fromFork && /^pull_request(_review(_comment)?)?$/.test(event.name);
  }

  allows(permission) {
    const [scope, level] = permission.split(": ");
    if (level === "write" && this.#isTokenReadOnly) return false;
    return scope === "metadata" || [level, "write"].includes(this.permissions[scope]);
  }

  /** Answers with `{ status, headers, body }`. The API has GitHub Enterprise Server's paths. */
  async answer({ method, url, headers, body: text }) {
    const { pathname, searchParams } = new URL(url, "http://127.0.0.1");
    const path = pathname.replace(/^\/api(\/v3)?/, "");
    const request = {
      method,
      path,
      query: Object.fromEntries(searchParams),
      body: text ? JSON.parse(text) : undefined,
    };
    const route = ROUTES.find((each) => each.method === method && each.pattern.test(path));
    request.name = path === "/graphql" ? /^\w+/.exec(request.body.query)[0] : route?.name;
    this.requests.push(request);
    if (headers.authorization !== `token ${TOKEN}`) return refusal(401, "Bad credentials");
    try {
      if (request.name === undefined) throw new Error("there is no such route");
      if (route) this.validate(route, request);
      return await this.interfere(request, async () => {
        if (!route) return { status: 200, body: await answerGraphql(this, request.body) };
        if (!this.allows(route.needs))
          return refusal(403, "Resource not accessible by integration");
        return route.answer(
          this,
          request,
          ...route.pattern.exec(path).slice(1).map(decodeURIComponent),
        );
      });
    } catch (error) {
      this.violations.push(`${method} ${path}: ${error.message}`);
      return refusal(400, error.message);
    }
  }
}
