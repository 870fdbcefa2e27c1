import { expect, onTestFinished, test, vi } from "vitest";
import { Analyser } from "../../../src/analysis/analyser.ts";
import { ruleWithId } from "../../../src/rules/index.ts";
import { fixAll } from "../../../src/run/fix.ts";
import * as authority from "../../../src/syntax/hcl/authority.ts";
import { fixed, locals, offered, requestFor, resource } from "../fixing.js";
import { hcl, hclFile } from "../hcl-text.js";

/** Gives a rule another proposer until the test ends. */
function useProposer(ruleId, proposer) {
  const spy = vi.spyOn(ruleWithId(ruleId), "loadFixes").mockResolvedValue(proposer);
  onTestFinished(() => spy.mockRestore());
}

/** Whether the engine accepts this in place of a refused `for_each`'s value. */
async function accepts(text, files) {
  useProposer("invalid-for-each", ({ attribute }) => [
    { title: "t", safe: false, effect: "e", changes: [{ span: attribute.value, text }] },
  ]);
  return (await offered(files)).length > 0;
}

const MAIN =
  resource("input = 1", "b") +
  resource(hcl`
    for_each = ["k"]
    input = each.value
  `) +
  locals('use = terraform_data.a["k"].input');

test.each([
  ['toset(["k"])', true],
  ['toset(["k"]', false],
  ['tolist(["k"])', false],
  ["toset([terraform_data.b.id])", false],
  ["{ k = 1, k = 2 }", false],
  ["toset({ k = 1 })", false],
  ["var.undeclared", false],
  ['toset(["other"])', false],
  ["{ k = each.key }", false],
  ["toset([local.use])", false],
])("%s is accepted: %s", async (text, isAccepted) => {
  expect(await accepts(text, MAIN)).toBe(isAccepted);
});

test("an error that was there before does not stand in the way", async () => {
  expect(await accepts('toset(["k"])', MAIN + locals("broken = [terraform_data.a, 1 + {}]"))).toBe(
    true,
  );
});

test("an edit to a module must suit every root that calls it", async () => {
  const call = (value) => hclFile`
    module "m" {
      source = "../m"
      v      = ${value}
    }
  `;
  const files = {
    "m/main.tf": `variable "v" {}\n${resource("for_each = var.v")}`,
    "one/main.tf": call('["a"]'),
  };
  expect(await accepts("toset(var.v)", files)).toBe(true);
  expect(await accepts("toset(var.v)", { ...files, "two/main.tf": call("{ a = 1 }") })).toBe(false);
});

test("an edit must suit what a caller does with an output", async () => {
  const files = (key) => ({
    "m/main.tf": hclFile`
      ${resource('for_each = ["k"]')}output "o" {
        value = terraform_data.a
      }
    `,
    "main.tf": hcl`
      module "m" {
        source = "./m"
      }
      ${locals(`x = module.m.o["${key}"]`)}
    `,
  });
  expect(await accepts('toset(["k"])', files("k"))).toBe(true);
  expect(await accepts('toset(["k"])', files("z"))).toBe(false);
});

test("a byte order mark and line endings stay, and a link's target is what changes", async () => {
  const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const files = {
    "shared/x.txt": saved(resource('for_each = ["😀"]')),
    "a/main.tf": { link: "../shared/x.txt" },
    "b/main.tf": { link: "../shared/x.txt" },
  };
  expect(await fixed(files)).toEqual({
    "shared/x.txt": saved(resource('for_each = toset(["😀"])')),
  });
});

test("more findings than a report has fixes for are all fixed", async () => {
  const entries = Array.from({ length: 45 }, (_, at) => `  k${at + 10} = 1\n`);
  const { files, applied } = await fixAll(
    requestFor(locals(`m = {\n${entries.map((entry) => entry + entry).join("")}}`)),
    { unsafe: false },
  );
  expect(applied).toHaveLength(45);
  expect(files.get("main.tf")).toBe(
    locals(hcl`
      m = {
      ${entries.join("")}}
    `),
  );
}, 30_000);

test("safe deletions are proved together, so their number does not add to the analyses", async () => {
  const proofs = vi.spyOn(Analyser.prototype, "withFiles");
  onTestFinished(() => proofs.mockRestore());
  const entries = Array.from({ length: 400 }, (_, at) => `  k${at + 100} = 1\n`);
  const { files } = await fixAll(
    requestFor(locals(`m = {\n${entries.map((entry) => entry + entry).join("")}}`)),
    { unsafe: false },
  );
  expect(files.get("main.tf")).toBe(
    locals(hcl`
      m = {
      ${entries.join("")}}
    `),
  );
  expect(proofs.mock.calls.length).toBeLessThan(10);
}, 30_000);

test("a deletion that fails the joint proof is left out, and the others are made", async () => {
  const proposer = await ruleWithId("duplicate-key").loadFixes();
  useProposer("duplicate-key", (found, context) =>
    found.title.includes("`a`")
      ? [
          {
            title: "t",
            safe: true,
            effect: "e",
            changes: [{ span: found.span, text: "(" }],
          },
        ]
      : proposer(found, context),
  );
  expect(
    await fixed(
      locals(hcl`
        m = {
          a = 1
          a = 1
          b = 1
          b = 1
        }
      `),
    ),
  ).toBe(
    locals(hcl`
      m = {
        a = 1
        a = 1
        b = 1
      }
    `),
  );
});

/** The files after fixing two refused `for_each`s with these edits, each of which is harmless alone. */
async function fixedWith(renames, files) {
  useProposer("invalid-for-each", ({ attribute }) => {
    const { file } = attribute;
    const old = Object.keys(renames).find((text) => file.text.includes(text));
    const start = file.text.indexOf(old);
    const changes = [
      { span: attribute.value, text: 'toset(["k"])' },
      { span: { file, start, end: start + old.length }, text: renames[old] },
    ];
    return [{ title: "t", safe: false, effect: "e", changes }];
  });
  const result = await fixAll(requestFor(files), { unsafe: true });
  return [...result.files.keys()];
}

test.each([
  ["nothing else", "1", ["a.tf", "b.tf"]],
  ["an error", "[0, 1][local.a + local.b]", ["a.tf"]],
])("two fixes in different files that together bring %s", async (_, input, edited) => {
  const files = {
    "a.tf": resource('for_each = ["k"]', "a") + locals("a = 0"),
    "b.tf": resource('for_each = ["k"]', "b") + locals("b = 0"),
    "c.tf": resource(`input = ${input}`, "c"),
  };
  expect(await fixedWith({ "a = 0": "a = 1", "b = 0": "b = 1" }, files)).toEqual(edited);
});

test("HashiCorp's parser is asked about the edited block, and not about the others", async () => {
  const asked = vi.spyOn(authority, "findSyntaxError");
  onTestFinished(() => asked.mockRestore());
  await offered(resource("input = 1", "b") + resource('for_each = ["k"]'));
  expect(asked.mock.calls.map(([{ text }]) => text)).toEqual([resource('for_each = toset(["k"])')]);
});

test("a fix that only HashiCorp's parser refuses is not written, and the others are", async () => {
  const refuses = vi
    .spyOn(authority, "findSyntaxError")
    .mockImplementation(async ({ text }) =>
      text.includes('toset(["x"])') ? { message: "no" } : undefined,
    );
  onTestFinished(() => refuses.mockRestore());
  const { files } = await fixAll(
    requestFor({ "a.tf": resource('for_each = ["x"]'), "b.tf": resource('for_each = ["y"]', "b") }),
    { unsafe: false },
  );
  expect(Object.fromEntries(files)).toEqual({ "b.tf": resource('for_each = toset(["y"])', "b") });
});

test.each([
  ["a local", locals('l = yamldecode(file("live.yaml"))') + resource("input = local.l")],
  ["an argument", resource('input = yamldecode(file("live.yaml"))')],
  ["a call", 'module "m" {\n  source = "./m"\n  v = yamldecode(file("live.yaml"))\n}\n'],
])("an edit that keeps the repeat in data that %s decodes is no fix", async (_, main) => {
  useProposer("duplicate-key", ({ span }) => [
    {
      title: "t",
      safe: true,
      effect: "e",
      changes: [{ span: { ...span, start: 0, end: 0 }, text: "# note\n" }],
    },
  ]);
  const called = main.includes("./m") ? { "m/main.tf": 'variable "v" {}\n' } : {};
  expect(await offered({ ...called, "main.tf": main, "live.yaml": "a: 1\na: 1\n" })).toEqual([]);
});
