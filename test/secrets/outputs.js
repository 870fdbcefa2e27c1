// Collects all that the CLI and the Action write about a set of files.
import { vi } from "vitest";
import { events } from "../github/support/events.js";
import { startLoopback } from "../github/support/loopback.js";
import { check } from "../../src/terminal/check.ts";
import { fix } from "../../src/terminal/fix.ts";
import { commit, folderWith, write } from "../source/repositories.js";

async function printedBy(command) {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockReturnValue(true),
  );
  try {
    await command();
    return spies.flatMap((spy) => spy.mock.calls.map(([text]) => text)).join("");
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** The output of each format and of `fix`. With `before`, the files are checked against it. */
export async function cliOutputs(files, { before, ...given } = {}) {
  const top = folderWith();
  if (before) commit(top, before);
  write(top, files);
  const options = { ...given, ...(before && { base: "HEAD" }), skipped: true };
  const outputs = {};
  for (const format of ["text", "json", "sarif", "markdown"])
    outputs[format] = await printedBy(() => check([top], { ...options, format }, "1"));
  outputs.diff = await printedBy(() => fix([top], { ...options, unsafe: true, "dry-run": true }));
  outputs.fix = await printedBy(() => fix([top], { ...options, unsafe: true }));
  return outputs;
}

/** What the built Action logs and sends for a review, and then for `/planahead fix unsafe`. */
export async function actionOutputs(files, before) {
  const { github, run, stop } = await startLoopback();
  try {
    github.permissions = { ...github.permissions, contents: "write" };
    github.push("main", before);
    github.push("feature", files);
    const review = await run();
    const command = await run({ event: events.issue_comment(github, "/planahead fix unsafe") });
    // A fix's commit carries whole files, which go to the repository that they came from.
    const shown = github.requests.filter(({ name }) => !/commit|blob|tree/i.test(name));
    return {
      review: JSON.stringify([review.log, review.summary, review.outputs]),
      command: JSON.stringify([command.log, command.summary, command.outputs]),
      requests: JSON.stringify(shown),
    };
  } finally {
    stop();
  }
}
