// For a finding in the text, only the uses of the shown lines are evaluated. In these tests, it takes
// an evaluation to learn that a text is secret.
import { expect, test } from "vitest";
import { FixText } from "../../src/github/fix-text.ts";
import { renderJson } from "../../src/report/json.ts";
import { analyse } from "../../src/run/analyse.ts";
import { openRevision } from "../../src/source/open.ts";
import { requestFor } from "../fixes/fixing.js";
import { hclFile } from "../fixes/hcl-text.js";
import { cliOutputs } from "./outputs.js";

const addressWith = (password) => hclFile`
  resource "terraform_data" "db" {
    input = "postgres://me:${"${" + password + "}"}@db"
  }
`;

const REPEAT = hclFile`
  logins = {
    me = "other"
    me = "hunter1x"
  }
`;

/** The report and the review comments. */
async function shown(files, before) {
  const request = requestFor(files, before);
  const report = await analyse({ ...request, fixes: "proved" });
  expect(report.findings).not.toEqual([]);
  const text = new FixText(openRevision(request.head));
  const comments = report.findings.map((finding) =>
    text.render(finding, "thread", text.suggestionsFor(finding)[0]),
  );
  return [renderJson(report), JSON.stringify(report.waivers), ...comments].join("\n");
}

test.each([
  [
    "a variable file",
    "var.logins.me",
    { "main.tf": 'variable "logins" {}\n', "terraform.tfvars": REPEAT },
  ],
  [
    "a module's output",
    "module.m.logins.me",
    {
      "main.tf": 'module "m" {\n  source = "./m"\n}\n',
      "m/main.tf": `locals {\n${REPEAT}}\noutput "logins" {\n  value = local.logins\n}\n`,
    },
  ],
  [
    "an override file",
    "local.logins.me",
    { "main.tf": "locals {\n  logins = {}\n}\n", "override.tf": `locals {\n${REPEAT}}\n` },
  ],
  [
    "Terragrunt's inputs",
    "var.logins.me",
    {
      "main.tf": 'variable "logins" {\n  type = any\n}\n',
      "terragrunt.hcl": `inputs = {\n${REPEAT}}\n`,
    },
  ],
])("text is followed through %s", async (_, password, files) => {
  expect(await shown(files)).toContain("hunter1x");
  expect(await shown({ ...files, "db.tf": addressWith(password) })).not.toContain("hunter");
});

test("a suppression's reason does not repeat a secret that no finding shows", async () => {
  const before = { "db.tf": `locals {\n  plain = "hunter1x"\n}\n${addressWith("local.plain")}` };
  const main = hclFile`
    locals {
      reported = {
        a = 1
        a = 2
      }
      waived = {
        b = 1
        # planahead-ignore: duplicate-key -- the test database takes hunter1x
        b = 2
      }
    }
  `;
  const output = await shown({ ...before, "main.tf": main }, before);
  expect(output).toContain("the test database takes");
  expect(output).not.toContain("hunter");
});

test("a suggestion does not show a secret on a line that it aligns again", async () => {
  const main = hclFile`
    locals {
      plain = "hunter1x"
      settings = {
        retries = 1

        retries = 1
        login   = "hunter1x"
      }
    }
  `;
  expect(await shown(main)).toContain("hunter1x");
  expect(await shown(main + addressWith("local.plain"))).not.toContain("hunter");
});

test("the diff of a dry run does not show a secret in its context", async () => {
  const main = hclFile`
    locals {
      plain = "hunter1x"
      sizes = {
        a = 1
        a = 1
      }
    }
  `;
  expect((await cliOutputs({ "main.tf": main })).fix).toContain("hunter1x");
  const { fix } = await cliOutputs({ "main.tf": main + addressWith("local.plain") });
  expect(fix).toContain("-    a = 1");
  expect(fix).not.toContain("hunter");
});
