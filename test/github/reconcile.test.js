import { expect, test } from "vitest";
import { reconcile } from "../../src/github/reconcile.ts";

test("nothing is marked as fixed that a syntax error may only hide", () => {
  const post = (id, path) => ({ id, marker: { findings: [id] }, thread: path && { path } });
  const posts = [
    post("same", "a/main.tf"),
    post("beside", "a/other.tf"),
    post("body"),
    post("elsewhere", "b/main.tf"),
  ];
  const broken = {
    rule: "syntax-error",
    severity: "error",
    file: "a/main.tf",
    fingerprint: "f",
    causeId: "f",
  };
  expect(reconcile([broken], posts, 20).retire.map((each) => each.post.id)).toEqual(["elsewhere"]);
  expect(reconcile([], posts, 20).retire).toHaveLength(4);
});
