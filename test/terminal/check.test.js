import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { renderText } from "../../src/report/text.ts";
import { SourceFile } from "../../src/source/source-file.ts";
import { check } from "../helpers.js";
import { commit, folderWith, write } from "../source/repositories.js";
import { DIST, planahead, TOP } from "./run.js";

const ERROR = `locals {
  m = { k = 1, k = 2 }
}
`;
const WARNING = `locals {
  n = { k = 1, k = 1 }
}
`;
const filesIn = ({ stdout }) => JSON.parse(stdout).findings.map(({ file }) => file);

describe("exit status", () => {
  test.each([
    ["", [], 0],
    [WARNING, [], 0],
    [ERROR, [], 1],
    [WARNING, ["--fail-on", "warning"], 1],
    [ERROR, ["--fail-on", "never"], 0],
  ])("%j with %j is %i", (text, args, status) => {
    expect(planahead(folderWith({ "main.tf": text }), "check", ...args).status).toBe(status);
  });

  test.each([
    [["check", "missing"], 'there is no file or folder "missing"'],
    [["check", "--base", "nowhere"], 'unknown ref "nowhere"'],
    [["check", "--base=--output=x"], "unknown ref"],
    [["check", "--colour"], "Unknown option '--colour'"],
    [["check", "--format", "xml"], "--format must be one of"],
    [["check", "--unsafe"], "--unsafe is not an option of check"],
    [["check", "--tool", "pulumi"], 'unknown tool "pulumi"'],
    [["check", "--var", "x"], "name=value"],
    [["check", "--var-file", "none.tfvars"], "none.tfvars"],
    [["check", "--provider-schema", "main.tf"], "main.tf"],
    [["explain", "nothing"], "explain takes one of"],
    [["lint"], 'unknown command "lint"'],
    [[], "no command given"],
  ])("%j gives one line and 2", (args, message) => {
    const top = folderWith();
    commit(top, { "main.tf": ERROR });
    const { status, stdout, stderr } = planahead(top, ...args);
    expect({ status, stdout, lines: stderr.split("\n").length }).toEqual({
      status: 2,
      stdout: "",
      lines: 2,
    });
    expect(stderr).toContain(message);
  });
});

test("--help and --version", () => {
  expect(planahead(TOP, "--help").stdout).toContain("planahead check [PATH...]");
  expect(planahead(TOP, "--version").stdout).toBe(
    `${JSON.parse(readFileSync(join(TOP, "package.json"))).version}\n`,
  );
});

test("paths are relative to the working directory, and modules above it are read", () => {
  const top = folderWith();
  commit(top, {
    "envs/a/main.tf": `module "m" {
  source = "../../m"
}
`,
    "m/main.tf": ERROR,
    "other/main.tf": ERROR,
  });
  expect(filesIn(planahead(join(top, "envs/a"), "check", "--format", "json"))).toEqual([
    "../../m/main.tf",
  ]);
});

test("--base compares the working tree, untracked files included", () => {
  const top = folderWith();
  commit(top, { "old.tf": ERROR });
  write(top, { "new.tf": WARNING });
  expect(filesIn(planahead(top, "check", "--base", "main", "--format", "json"))).toEqual([
    "new.tf",
  ]);
});

test("ignored folders are searched only by name", () => {
  const top = folderWith();
  commit(top, {
    ".gitignore": "build/\n",
    "build/main.tf": ERROR,
    ".terraform/modules/m/main.tf": ERROR,
  });
  expect(filesIn(planahead(top, "check", "--format", "json"))).toEqual([]);
  expect(filesIn(planahead(top, "check", "build", "--format", "json"))).toEqual(["build/main.tf"]);
});

test("findings are the same with one thread or many", () => {
  const root = (n) => [
    `r${n}/main.tf`,
    `${n % 3 ? ERROR : WARNING}
module "m" {
  source = "../m"
  names  = ["a", "${n % 2 ? "a" : "b"}"]
}
`,
  ];
  const shared = `variable "names" {}
locals {
  m = { for name in var.names : name => 1 }
}
`;
  const top = folderWith({
    ...Object.fromEntries(Array.from({ length: 300 }, (_, n) => root(n))),
    "m/main.tf": shared,
  });
  const one = planahead(top, "check", "--format", "json", "--workers", "1");
  const many = planahead(top, "check", "--format", "json", "--workers", "3");
  expect(filesIn(one)).toHaveLength(301);
  expect(many).toEqual(one);
});

test.each(["text", "json", "sarif", "markdown"])("%s never prints a secret", (format) => {
  const top = folderWith({
    "main.tf": `locals {
  m = { password = "hunter2", k = 1, k = 1 }
  tokens = {
    a = "hunter3"
    a = "hunter4"
  }
}
`,
  });
  const { status, stdout } = planahead(top, "check", "--format", format);
  expect(status).toBe(1);
  expect(stdout).not.toContain("hunter");
});

test("text is plain off a terminal, and the user's text cannot steer one", () => {
  const { stdout } = planahead(
    folderWith({
      "main.tf": `locals {
  m = { "\x1b[2J##[error]" = 1, "\x1b[2J##[error]" = 2 }
}
`,
    }),
    "check",
  );
  expect(stdout).toContain("error[duplicate-key]");
  expect(stdout).not.toContain("\x1b");
  expect(stdout).not.toContain("##[");
});

test("text has colour when asked, and marks wide characters in the right place", async () => {
  const text = `locals {
  m = { "개발" = 1, "개발" = 2 }
}
`;
  const report = await check(text);
  const options = {
    width: 100,
    showSkipped: false,
    sourceOf: (path) => new SourceFile(path, text),
  };
  expect(renderText(report, { ...options, colour: true })).toContain("\x1b[31m");
  expect(renderText(report, { ...options, colour: false })).toContain(
    `\n    | ${" ".repeat(20)}${"^".repeat(10)}\n`,
  );
});

describe("the package", () => {
  const broken = {
    "main.tf": `locals {
  a = 'x'
}
`,
    "b/main.tf": `locals {
  a = yamldecode("k: 1\\nk: 2")
}
`,
  };
  const rulesFrom = (cli) =>
    JSON.parse(
      spawnSync(process.execPath, [cli, "check", "--format", "json"], { cwd: folderWith(broken) })
        .stdout,
    ).findings.map((it) => it.rule);

  test("dist runs from a folder with no node_modules", () => {
    const copy = folderWith();
    cpSync(DIST, copy, { recursive: true });
    expect(rulesFrom(join(copy, "cli.js"))).toEqual(["duplicate-key", "syntax-error"]);
  });

  test("it installs from its tarball, and holds only what it runs on", () => {
    const project = folderWith({ "package.json": "{}" });
    const npm = (cwd, ...args) =>
      execFileSync("npm", [...args, "--offline", "--silent"], { cwd, encoding: "utf8" }).trim();
    npm(project, "install", join(project, npm(TOP, "pack", "--pack-destination", project)));
    expect(readdirSync(join(project, "node_modules/planahead")).sort()).toEqual([
      "LICENSE",
      "README.md",
      "dist",
      "package.json",
    ]);
    expect(rulesFrom(join(project, "node_modules/.bin/planahead"))).toEqual([
      "duplicate-key",
      "syntax-error",
    ]);
  });
});
