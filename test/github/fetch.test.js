import { expect, test } from "vitest";
import { fetchCommits } from "../../src/github/fetch.ts";
import { UserError } from "../../src/source/errors.ts";

test.each([
  ["unable to access 'http://127.0.0.1/a.git/': The requested URL returned error: 403", true],
  ["repository 'http://127.0.0.1/a.git/' not found", true],
  ["could not read Username for 'http://127.0.0.1': terminal prompts disabled", true],
  ["unable to access 'http://127.0.0.1/a.git/': The requested URL returned error: 502", false],
  ["mismatched algorithms: client sha256; server sha1", false],
  ["write error: No space left on device", false],
])("git's %j is quoted; the token is blamed: %s", async (reason, blamesToken) => {
  const job = {
    clone: { fetch: () => Promise.reject(new UserError(`git fetch failed: ${reason}`)) },
    runner: { print() {}, async sleep() {} },
  };
  const { message } = await fetchCommits(job, ["head"]).catch((error) => error);
  expect(message).toContain(reason);
  expect(message.includes("`contents: read`")).toBe(blamesToken);
});
