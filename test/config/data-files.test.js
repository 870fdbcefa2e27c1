import { expect, test } from "vitest";
import { DataFiles } from "../../src/config/data-files.ts";
import { revisionWith } from "../source/repositories.js";

test("two revisions share a data file only if both have it and it does not differ", () => {
  const head = revisionWith({ "same.json": "1", "edited.json": "2", "ignored.json": "3" });
  const base = revisionWith({
    "same.json": "1",
    "edited.json": "old",
    "link.json": { link: "edited.json" },
    "sparse.json": "4",
  });
  const data = new DataFiles();
  data.share(base, { revision: head, differ: (path) => path === "edited.json" });

  expect(data.file(base, "same.json")).toBe(data.file(head, "same.json"));
  const names = ["edited.json", "link.json", "ignored.json", "sparse.json"];
  expect(names.map((name) => data.file(base, name)?.text)).toEqual(["old", "old", undefined, "4"]);
});
