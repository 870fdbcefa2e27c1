import fc from "fast-check";
import { expect, test } from "vitest";
import { events } from "./support/events.js";
import { directly, filler, namesIn, openPullRequest } from "./support/in-process.js";
import { refusal } from "./support/rest.js";
import { BOT } from "./support/stand-in.js";

const HISTORIES = 240;
const STEPS = 8;
const BASE = { "a.tf": filler(30, "a"), "b.tf": filler(30, "b"), "c.tf": filler(30, "c") };

/** Plays out what people do to a pull request between runs, and what goes wrong during them. */
class History {
  files = new Map(
    Object.entries(BASE).map(([path, text]) => [path, text.split("\n").slice(0, -1)]),
  );
  /** Comments and edits by people, which must all survive. */
  words = [];
  resolved = new Set();
  count = 0;

  constructor(seed) {
    const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1500 });
    this.below = (limit) => numbers.pop() % limit;
    Object.assign(this, openPullRequest(BASE, { "note.md": "\n" }));
    this.github.permissions = {
      ...this.github.permissions,
      contents: this.pick(["read", "write"]),
    };
    this.github.withoutPatch.add(this.pick(["c.tf", "none"]));
  }

  pick(items) {
    return items[this.below(items.length || 1)];
  }

  insert(line) {
    const lines = this.pick([...this.files.values()]);
    lines.splice(this.below(lines.length + 1), 0, line);
  }

  faults() {
    return [...this.files.values()].flatMap((lines) =>
      lines.filter((line) => line.startsWith("fault")).map((line) => ({ lines, line })),
    );
  }

  removeFault() {
    const fault = this.pick(this.faults());
    fault?.lines.splice(fault.lines.indexOf(fault.line), 1);
    return fault?.line.split(" ")[1];
  }

  /** Names are few, so that fixed faults come back. */
  addFault(name = `f${this.below(12)}`) {
    if (this.faults().some(({ line }) => line.split(" ")[1] === name)) return;
    this.insert(
      `fault ${name} cause=c${this.below(7)} severity=${this.pick(["error", "warning"])} ${this.pick(["", "fix=safe"])}`,
    );
  }

  push(parent) {
    const gone = [...Object.keys(BASE), ...this.github.repository.paths(this.github.head)].map(
      (path) => [path, null],
    );
    const present = [...this.files].map(([path, lines]) => [path, `${lines.join("\n")}\n`]);
    this.github.push("feature", Object.fromEntries([...gone, ...present]), parent);
  }

  say() {
    this.words.push(`Remark number ${++this.count}.`);
    return this.words.at(-1);
  }

  act() {
    const { github } = this;
    const thread = this.pick(github.threads);
    this.pick([
      () => this.addFault(),
      () => this.addFault(),
      () => this.addFault(),
      () => this.removeFault(),
      () => this.addFault(this.removeFault()),
      () => this.insert(`moved ${++this.count}`),
      () => this.insert(`cause c${this.below(7)}`),
      () => {
        const path = this.pick([...this.files.keys()]);
        this.files.set(`renamed-${++this.count}.tf`, this.files.get(path)).delete(path);
      },
      () => this.push(github.push("main", { [`main-${++this.count}.md`]: "\n" })),
      () => thread && github.addReply(thread, "writer", this.say()),
      () => thread && this.resolved.add(Object.assign(thread, { isResolved: true })),
      () =>
        thread &&
        github.addReview({
          author: "reader",
          body: "",
          commit: thread.commit,
          comments: [
            { path: thread.path, line: thread.end, body: thread.comments[0].body + this.say() },
          ],
        }),
      () =>
        github.reviews.some(({ state }) => state === "PENDING") ||
        github.addReview({ author: BOT, body: "", state: "PENDING" }),
    ])();
  }

  interfere = async ({ name, body }, proceed) => {
    if (this.below(name === "createReview" ? 2 : 8) > 0) return proceed();
    return this.pick([
      () => refusal(502, "Bad Gateway"),
      () => proceed().then(() => refusal(502, "Bad Gateway")),
      () => refusal(403, "You have exceeded a secondary rate limit", {}, { "retry-after": "30" }),
      () =>
        refusal(
          403,
          "API rate limit exceeded",
          {},
          {
            "x-ratelimit-remaining": "0",
            "x-ratelimit-reset": this.pick(["1", "1", "99999999999"]),
          },
        ),
      () => {
        if (name !== "createReview" || body.comments.length === 0) return proceed();
        // It has been reported that the body of a refused review can survive.
        if (this.below(2) === 0) this.github.addReview({ author: BOT, body: body.body });
        return refusal(422, "Unprocessable Entity", { errors: ["Line could not be resolved"] });
      },
      () => {
        this.act();
        this.push();
        return proceed();
      },
    ])();
  };

  /** Lists the findings that the posts show. One is open unless its thread is resolved. */
  shown() {
    const { threads, reviews } = this.github;
    const inThreads = threads
      .filter(({ comments }) => comments[0].author === BOT)
      .flatMap(({ comments, isResolved }) =>
        namesIn(comments[0].body).map((name) => ({ name, isOpen: !isResolved })),
      );
    return [
      ...inThreads,
      ...reviews.flatMap(({ body }) => namesIn(body).map((name) => ({ name, isOpen: true }))),
    ];
  }

  expectConsistent() {
    const current = this.faults().map(({ line }) => line.split(" ")[1]);
    const shown = this.shown();
    for (const name of current) {
      const places = shown.filter((each) => each.name === name);
      expect(places, name).toHaveLength(1);
    }
    expect(shown.filter(({ name, isOpen }) => isOpen && !current.includes(name))).toEqual([]);
    expect([...this.resolved].filter(({ isResolved }) => !isResolved)).toEqual([]);
    const everything = this.github.threads
      .flatMap(({ comments }) => comments.map(({ body }) => body))
      .join();
    expect(this.words.filter((words) => !everything.includes(words))).toEqual([]);
  }
}

test(`after each successful run of ${HISTORIES} histories, every finding shows once and no fixed one stands open`, async () => {
  let runs = 0;
  let successes = 0;
  for (let seed = 1; seed <= HISTORIES; seed++) {
    const history = new History(seed);
    const { github } = history;
    const run = () =>
      history.run({
        event: events[history.pick(["pull_request", "workflow_run"])](github),
        fetch: directly(github),
      });
    for (let step = 0; step < STEPS; step++, runs++) {
      for (let acts = 1 + history.below(4); acts > 0; acts--) history.act();
      history.push();
      const analysed = github.head;
      github.interfere = history.interfere;
      const { warnings, errors } = await run();
      expect(errors.join(), `seed ${seed}`).not.toContain("unexpected");
      if (
        warnings.length > 0 ||
        errors.join().includes("could not run") ||
        github.head !== analysed
      )
        continue;
      successes++;
      expect(() => history.expectConsistent(), `seed ${seed}, step ${step}`).not.toThrow();

      if (step < STEPS - 1) continue;
      github.interfere = (request, proceed) => proceed();
      expect((await run()).requests, `seed ${seed}`).not.toContain("createReview");
    }
  }
  expect(successes).toBeGreaterThan(runs * 0.7);
}, 300_000);
