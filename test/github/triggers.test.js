import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { events } from "./support/events.js";
import { namesIn, openPullRequest } from "./support/in-process.js";

const withOldFault = () =>
  openPullRequest({ "main.tf": "fault old\n" }, { "main.tf": "fault old\nfault new\n" });

describe("events", () => {
  test.each([
    ["pull_request", ["new"], 1, "planahead"],
    ["pull_request_target", ["new"], 1, "planahead"],
    ["workflow_run", ["new"], 1, "planahead"],
    ["merge_group", ["new"], 0, "planahead"],
    ["push", ["new"], 0, "planahead (push)"],
    ["workflow_dispatch", ["old", "new"], 0, "planahead (workflow_dispatch)"],
  ])("%s reports %j", async (name, found, reviews, check) => {
    const { github, run } = withOldFault();
    github.fromFork = name === "workflow_run";
    const result = await run({ event: events[name](github) });
    expect([result.passed, namesIn(result.summary), github.reviews.length]).toEqual([
      false,
      found,
      reviews,
    ]);
    expect(github.checkRuns).toMatchObject([{ name: check, head_sha: github.head }]);
  });

  test("the baseline is the merge base, not the tip of a branch that has moved on", async () => {
    const { github, run } = withOldFault();
    github.push("main", { "main.tf": "fixed meanwhile\n" });
    expect(namesIn((await run()).summary)).toEqual(["new"]);
  });

  test("a push to the default branch is judged against what came before, or whole if that is gone", async () => {
    const { github, run } = withOldFault();
    const before = github.repository.resolve("main");
    github.push("main", { "other.tf": "fault pushed\n" });
    expect(namesIn((await run({ event: events.push(github, "main", before) })).summary)).toEqual([
      "pushed",
    ]);
    expect(
      namesIn((await run({ event: events.push(github, "main", "f".repeat(40)) })).summary),
    ).toEqual(["old", "pushed"]);
  });

  test("a dispatch can name a pull request", async () => {
    const { github, run } = withOldFault();
    await run({ event: events.workflow_dispatch(github), inputs: { "pull-request": 7 } });
    expect(github.threads).toHaveLength(1);
  });

  test("workflow_run does nothing once the pull request has moved on", async () => {
    const { github, run } = withOldFault();
    const event = events.workflow_run(github);
    github.push("feature", { "other.tf": "\n" });
    expect(await run({ event })).toMatchObject({ passed: true, requests: ["listPulls"] });
  });

  test("a closed pull request gets no comment", async () => {
    const { github, run } = withOldFault();
    github.state = "closed";
    expect((await run()).requests).toEqual(["compare", "createCheck"]);
  });
});

describe("inputs", () => {
  async function requestFor(inputs, prepare = () => {}) {
    const files = (text) => ({ "facts.yml": text, "schema.json": text, "prod.tfvars": text });
    const { engine, folder, run } = openPullRequest(files("base"), {
      ...files("head"),
      "added.yml": "head",
    });
    mkdirSync(join(folder, "workspace"));
    prepare(join(folder, "workspace"));
    const analyse = vi.spyOn(engine, "analyse");
    const result = await run({ inputs });
    return { ...result, folder, request: analyse.mock.calls[0]?.[0] };
  }

  test.each([
    [false, "string"],
    [true, "undefined"],
  ])("from a fork: %s, each token for modules is %s", async (fromFork, type) => {
    const { engine, github, run } = openPullRequest({ "main.tf": "base" }, { "main.tf": "head" });
    github.fromFork = fromFork;
    const analyse = vi.spyOn(engine, "analyse");
    await run({ env: { TF_TOKEN_registry_example: "token" } });
    const { server, registryTokens } = analyse.mock.calls[0][0].remoteModules.fetch;
    expect(typeof server.token).toBe(type);
    expect(typeof registryTokens?.["https://registry.example"]).toBe(type);
  });

  test("by default, settings come from the base and modules are fetched", async () => {
    expect((await requestFor({ "fail-on": "", paths: "" })).request).toMatchObject({
      settingsFrom: "base",
      fixes: "confirmed",
      confirmSyntax: true,
      paths: undefined,
      remoteModules: { fetch: { allowedHosts: [] } },
    });
  });

  test("reach the analysis", async () => {
    const { request } = await requestFor({
      paths: "./infra/\r\n my modules \n",
      tool: "opentofu@1.9",
      var: "a=1\nb=x=y",
      "module-hosts": "127.0.0.1:1",
    });
    expect(request).toMatchObject({
      paths: ["infra", "my modules"],
      tool: "opentofu@1.9",
      vars: ["a=1", "b=x=y"],
      remoteModules: { fetch: { allowedHosts: ["127.0.0.1:1"] } },
    });
    expect(
      (await requestFor({ "fetch-modules": "False" })).request.remoteModules.fetch,
    ).toBeUndefined();
  });

  test("a named file comes from the workspace, else from the base; a variable file of the repository from each revision", async () => {
    const inputs = {
      "provider-schema": "schema.json",
      "provider-facts": "facts.yml",
      "var-file": "prod.tfvars\nmade.tfvars",
    };
    const { request } = await requestFor(inputs, (workspace) => {
      for (const name of ["schema.json", "made.tfvars"])
        writeFileSync(join(workspace, name), "\ufeffworkspace");
    });
    expect(request).toMatchObject({
      providerSchemas: [{ name: "schema.json", text: "workspace" }],
      providerFacts: [{ name: "facts.yml", text: "base" }],
      varFiles: ["prod.tfvars", { name: "made.tfvars", text: "workspace" }],
    });
  });

  test.each([
    [{ "fail-on": "sometimes" }, "fail-on must be one of error, warning, never"],
    [{ "max-comments": "51" }, "from 0 to 50"],
    [{ "auto-commit": "yes" }, "auto-commit must be"],
    [{ paths: "a/../../b" }, "inside it"],
    [{ "github-token": "" }, "github-token is empty"],
    [{ "provider-facts": "added.yml" }, "neither in the workspace nor in commit"],
    [{ "provider-facts": "link/event.json" }, "leads out of the workspace"],
    [{ "sarif-file": "link/new/report.sarif" }, "leads out of the workspace"],
  ])("%j is refused", async (inputs, reason) => {
    const result = await requestFor(inputs, (workspace) =>
      symlinkSync("..", join(workspace, "link")),
    );
    expect(result).toMatchObject({ passed: false, errors: [expect.stringContaining(reason)] });
  });

  test("reports are written where the workflow asks", async () => {
    const { outputs, folder } = await requestFor({
      "sarif-file": "out/a.sarif",
      "markdown-file": "a.md",
    });
    expect(outputs).toMatchObject({
      "sarif-file": join(folder, "workspace/out/a.sarif"),
      ref: "refs/pull/7/head",
    });
    expect(JSON.parse(readFileSync(outputs["sarif-file"], "utf8")).version).toBe("2.1.0");
    expect(JSON.parse(readFileSync(outputs["json-file"], "utf8")).findings).toEqual([]);
    expect(readFileSync(join(folder, "workspace/a.md"), "utf8")).toContain("## planahead");
  });
});
