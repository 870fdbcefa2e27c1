import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { fix } from "../../src/terminal/fix.ts";
import { commit, folderWith, runGit } from "../source/repositories.js";

const FILES = {
  "a/main.tf": `locals {
  m = {
    a = 1
    a = 1
  }
}
`,
  "é b/main.tf": '\ufeffresource "terraform_data" "a" {\r\n  for_each = [1]\r\n}',
};
const FIXED = {
  "a/main.tf": `locals {
  m = {
    a = 1
  }
}
`,
  "é b/main.tf":
    '\ufeffresource "terraform_data" "a" {\r\n  for_each = { for item in [1] : tostring(item) => item }\r\n}',
};

async function run(top, options = {}) {
  const stdout = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  const status = await fix([top], options);
  const writtenTo = (spy) => spy.mock.calls.map(([text]) => text).join("");
  const out = writtenTo(stdout);
  const err = writtenTo(stderr);
  vi.restoreAllMocks();
  return { status, out, err };
}

const contents = (top) =>
  Object.fromEntries(
    Object.keys(FILES).map((path) => [path, readFileSync(join(top, path), "utf8")]),
  );

test("applies the safe fixes, keeps modes, and says what is left", async () => {
  const top = folderWith(FILES);
  chmodSync(join(top, "a/main.tf"), 0o750);
  const { status, out } = await run(top);
  expect(contents(top)).toEqual({ ...FILES, "a/main.tf": FIXED["a/main.tf"] });
  expect(statSync(join(top, "a/main.tf")).mode & 0o777).toBe(0o750);
  expect(readdirSync(join(top, "a"))).toEqual(["main.tf"]);
  expect(out).toMatch(
    /^Fixed 1 finding in 1 file:\n.*a\/main.tf:4 duplicate-key: Delete the repeated entry\n\n1 finding left[^]*With --unsafe: Key each/,
  );
  expect(status).toBe(1);
});

test("with --unsafe applies the rest, and a second run changes nothing", async () => {
  const top = folderWith(FILES);
  expect((await run(top, { unsafe: true })).status).toBe(0);
  expect(await run(top, { unsafe: true })).toEqual({
    status: 0,
    out: "Nothing was changed.\nNo finding is left.\n",
    err: "",
  });
  expect(contents(top)).toEqual(FIXED);
});

test("with --dry-run writes nothing, and prints a diff that git applies", async () => {
  const top = folderWith();
  commit(top, FILES);
  const { out, err } = await run(top, { unsafe: true, "dry-run": true });
  expect(contents(top)).toEqual(FILES);
  expect(err).toContain("Would fix 2 findings in 2 files");
  writeFileSync(join(top, "fix.patch"), out);
  runGit(top, "apply", "fix.patch");
  expect(contents(top)).toEqual(FIXED);
});

test("with --dry-run shows no secret, as context or as a change", async () => {
  const { out, err } = await run(
    folderWith({
      "far/main.tf": `variable "pin" {
  sensitive = true
}
variable "m" {}
`,
      "far/terraform.tfvars": `pin = "hunter1"
m = {
  a = 1
  a = 1
}
`,
      "near/main.tf": `locals {
  m = {
    a = 1
    a = 1
    password = "hunter2"
  }
}
`,
      "own/main.tf": `locals {
  secrets = {
    b = 1
    a = "hunter3"
    a = "hunter3"
  }
}
`,
    }),
    { "dry-run": true },
  );
  expect(out + err).not.toContain("hunter");
  expect(out).toContain("-  a = 1\n");
  expect(err).toMatch(/leaves out .*near\/main.tf.*\n.*leaves out .*own\/main.tf/);
});

test("no key can issue a workflow command", async () => {
  const { out } = await run(
    folderWith({
      "main.tf": `locals {
  m = { "##[error]x" = 1, "##[error]x" = 2 }
}
`,
    }),
  );
  expect(out).toContain("error]x");
  expect(out).not.toContain("##[");
});
