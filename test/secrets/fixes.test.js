import { expect, test } from "vitest";
import { editsToApply } from "../../src/findings/finding.ts";
import { FixText } from "../../src/github/fix-text.ts";
import { renderJson } from "../../src/report/json.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { renderSarif } from "../../src/report/sarif.ts";
import { analyse } from "../../src/run/analyse.ts";
import { openRevision } from "../../src/source/open.ts";
import { locals, requestFor, resource } from "../fixes/fixing.js";
import { hcl, hclFile } from "../fixes/hcl-text.js";

const counted = (list) =>
  locals(`tokens = ${list}`) +
  resource(hcl`
    count = length(local.tokens)
    input = local.tokens[count.index]
  `);

test.each([
  [
    "a line deep under a secret name",
    resource("input = 1", "b") +
      locals(hcl`
        passwords = {
          (terraform_data.b.id) = "hunter2"
        }
      `) +
      resource("for_each = local.passwords"),
  ],
  [
    "a sensitive argument that is aligned again",
    {
      "m/main.tf": hcl`
        variable "pin" {
          sensitive = true
        }
        variable "subnet_id" {}
        ${resource('count = var.subnet_id == "" ? 0 : 1')}
      `,
      "main.tf": hclFile`
        ${resource("input = 1", "b")}module "m" {
          source    = "./m"
          pin       = "hunter2"
          subnet_id = terraform_data.b.id
        }
      `,
    },
  ],
  [
    "the keys of moved blocks",
    counted('["hunter2", "hunter3"]'),
    counted('["hunter1", "hunter2", "hunter3"]'),
  ],
])("no format quotes a fix that takes in %s", async (_, files, before) => {
  const request = requestFor(files, before);
  const report = await analyse({ ...request, fixes: "proved" });
  expect(JSON.stringify(report.findings.flatMap(({ fixes }) => fixes.map(editsToApply)))).toContain(
    "hunter2",
  );
  const text = new FixText(openRevision(request.head));
  const comments = report.findings.map((finding) =>
    text.render(finding, "thread", text.suggestionsFor(finding)[0]),
  );
  expect(
    [renderJson(report), renderSarif(report, "1"), renderMarkdown(report), ...comments].join(),
  ).not.toContain("hunter");
});
