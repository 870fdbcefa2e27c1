import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readInputs } from "../../src/github/inputs.ts";
import { events } from "./support/events.js";
import { openPullRequest } from "./support/in-process.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const action = parse(read("action.yml"));
const workflowsIn = (page) =>
  Array.from(read(page).matchAll(/^```yaml\n([^]*?)^```$/gm), ([, text]) => text).filter((text) =>
    /^jobs:/m.test(text),
  );
const documented = ["README.md", "docs/workflows.md"].flatMap((page) =>
  workflowsIn(page).map((text, position) => [`${page}, workflow ${position + 1}`, text]),
);
const own = readdirSync(new URL("../../.github/workflows", import.meta.url)).map((name) => [
  name,
  read(`.github/workflows/${name}`),
]);

describe.each(documented)("%s", (unused, text) => {
  const workflow = parse(text);
  const step = Object.values(workflow.jobs)[0].steps.find(
    ({ uses }) => uses === "OWNER/planahead@v0",
  );
  const triggers =
    typeof workflow.on === "string" || Array.isArray(workflow.on)
      ? [workflow.on].flat()
      : Object.keys(workflow.on);

  async function worksWith(permissions) {
    for (const name of triggers) {
      const { github, run } = openPullRequest(
        { "main.tf": "" },
        { "main.tf": "fault a fix=safe\nfault b\n" },
      );
      if (name.endsWith("_comment")) await run();
      github.permissions = permissions;
      const event =
        name === "schedule" ? { ...events.workflow_dispatch(github), name } : events[name](github);
      const { warnings, errors, outputs } = await run({ event, inputs: step.with });
      if (warnings.length > 0 || errors.join().includes("could not run") || !(outputs.findings > 0))
        return false;
    }
    return true;
  }

  test("names only inputs and outputs that exist", () => {
    expect(Object.keys(action.inputs)).toEqual(
      expect.arrayContaining(Object.keys(step.with ?? {})),
    );
    expect(Object.keys(action.outputs)).toEqual(
      expect.arrayContaining(text.match(/(?<=steps\.planahead\.outputs\.)[\w-]+/g) ?? []),
    );
  });

  test("has no job that shares a name with the check run", () => {
    const names = Object.entries(workflow.jobs).map(([id, job]) => job.name ?? id);
    expect(names).not.toContain("planahead");
  });

  test("works with its permissions, and with no fewer", async () => {
    expect(await worksWith(workflow.permissions)).toBe(true);
    // `security-events` is the upload step's.
    for (const [scope, level] of Object.entries(workflow.permissions).filter(
      ([name]) => name !== "security-events",
    )) {
      expect(
        await worksWith({ ...workflow.permissions, [scope]: level === "write" ? "read" : "none" }),
        scope,
      ).toBe(false);
    }
  });
});

test.skipIf(spawnSync("actionlint", ["-version"]).error).each([...documented, ...own])(
  "actionlint accepts %s",
  (unused, text) => {
    expect(spawnSync("actionlint", ["-"], { input: text, encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "",
    });
  },
);

test("action.yml, the code and the manual have the same inputs and outputs", async () => {
  const asked = new Set();
  readInputs(
    new Proxy(
      { "INPUT_GITHUB-TOKEN": "token" },
      { get: (env, name) => asked.add(name.slice("INPUT_".length).toLowerCase()) && env[name] },
    ),
  );
  const { outputs } = await openPullRequest({ "main.tf": "" }, { "main.tf": "\n" }).run();
  expect([...asked].sort()).toEqual(Object.keys(action.inputs).sort());
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(action.outputs).sort());
  expect(
    [...asked, ...Object.keys(outputs)].filter(
      (name) => !read("docs/action.md").includes(`\`${name}\``),
    ),
  ).toEqual([]);
});
