// Collects all that the CLI and the Action write about a set of files.
import { vi } from "vitest";
import { events } from "../github/support/events.js";
import { startLoopback } from "../github/support/loopback.js";
import { renderJson } from "../../src/report/json.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { renderSarif } from "../../src/report/sarif.ts";
import { analyse } from "../../src/run/analyse.ts";
import { check } from "../../src/terminal/check.ts";
import { fix } from "../../src/terminal/fix.ts";
import { requestFor } from "../../src/terminal/request.ts";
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

/**
 * The output of each format and of `fix`. With `before`, the files are checked
 * against it. With `applies`, the fixes are written, where otherwise their diff is printed.
 */
export async function cliOutputs(files, { before, applies = false, ...given } = {}) {
  const top = folderWith();
  if (before) commit(top, before);
  write(top, files);
  const options = { ...given, ...(before && { base: "HEAD" }), skipped: true };
  const fixOptions = { ...options, unsafe: true, debug: true, "dry-run": !applies };
  // These formats are written from one report.
  const report = await analyse({ ...requestFor([top], options).request, fixes: "proved" });
  return {
    json: renderJson(report),
    sarif: renderSarif(report, "1"),
    markdown: renderMarkdown(report),
    text: await printedBy(() => check([top], options, "1")),
    fix: await printedBy(() => fix([top], fixOptions)),
  };
}

/** What the built Action logs and sends for a review, and then for `/planahead fix unsafe`. */
export async function actionOutputs(files, before) {
  const { github, run, stop } = await startLoopback();
  try {
    github.permissions = { ...github.permissions, contents: "write" };
    github.push("main", before);
    const changed = Object.entries(files).filter(([path, text]) => text !== before[path]);
    github.push("feature", Object.fromEntries(changed));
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
