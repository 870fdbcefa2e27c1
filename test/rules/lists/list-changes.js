import { expect } from "vitest";
import { brief, checkChange, wanted } from "../../helpers.js";

const mapTexts = (files, change) =>
  Object.fromEntries(
    Object.entries(typeof files === "string" ? { "main.tf": files } : files).map(([path, text]) => [
      path,
      change(text),
    ]),
  );
const side = (files, which) =>
  mapTexts(files, (text) => text.replace(/«([^»]*?)→([^»]*)»/g, (_, ...both) => both[which]));

/** The report on files in which `«old→new»` marks each edit. */
export function checkEdit(files, request) {
  return checkChange(side(files, 0), side(files, 1), request);
}

/** Expects exactly the findings that the `# want:` comments ask for. */
export async function expectEdit(files, request) {
  const report = await checkEdit(files, request);
  expect(brief(report)).toEqual(wanted(side(files, 1)));
  return report.findings;
}

export const resource = (type, body, mark = "", name = "x") =>
  `resource "${type}" "${name}" { ${mark}\n${body}\n}\n`;

/** Wraps a body in the blocks of a dotted path. */
export const within = (path, body) =>
  path
    .split(".")
    .filter(Boolean)
    .reduceRight(
      (inner, name) => `\
${name} {
${inner}
}`,
      body,
    );

export const provider = (name, source, version = ">= 0") =>
  `\
terraform {
  required_providers {
    ${name} = { source = "${source}", version = "${version}" }
  }
}
`;
