import { expect, test } from "vitest";
import { configuration } from "../../scripts/differential/configurations.js";
import { ANY_TYPE, FORMS } from "../../scripts/differential/forms.js";
import { randomStream } from "../../scripts/differential/random.js";
import { check } from "../helpers.js";
import { configurationWith } from "./shown.js";

const ATOMS = [
  "U",
  "P",
  "B",
  "N",
  "L",
  "S",
  "M",
  "O",
  "D",
  "null",
  "true",
  "false",
  "0",
  "1",
  "-1",
  "0.5",
  "1e300",
  "-1e300",
  "1e-300",
  "9007199254740993",
  "(1 / 0)",
  "var.text",
  "var.flag",
  "var.size",
  "var.list",
  "var.set",
  "var.map",
  "var.object",
  "var.any",
  "sensitive(D)",
  'sensitive("a")',
  '""',
  '"a"',
  '"1"',
  '"1e999"',
  '"%"',
  '"%[9]d%.400f"',
  '"/(/"',
  '"/\\\\pL*/"',
  '"😀\\u0301"',
  '"__proto__"',
  '"0.0.0.0/0"',
  '"::/0"',
  '"::ffff:1.2.3.4/100"',
  '"9999-12-31T23:59:59Z"',
  '"2562047h"',
  '"UTF-16LE"',
  '"a,\\"b"',
  "[]",
  "{}",
  "[null]",
  "[[]]",
  '[1, "a", U]',
  "{ a = null }",
  "{ a = [U], b = var.any }",
  "toset([])",
  'toset([U, "a"])',
  "toset([var.text, null])",
  "tolist(null)",
  "tomap({})",
  "[{ a = 1 }, { b = [] }]",
];

const ALL_FORMS = [...ANY_TYPE, ...Object.values(FORMS).flat()];
const RARE_FUNCTIONS = [
  "list",
  "map",
  "convert",
  "cidrcontains",
  "urldecode",
  "base64gunzip",
  "templatestring",
  "rsadecrypt",
  "fileset",
  "no::such::function",
];
const FUNCTIONS = [
  ...new Set([...ALL_FORMS.join().matchAll(/[a-z][a-z0-9]+(?=\(|[a-z0-9|]*\}\()/g)].flat()),
  ...RARE_FUNCTIONS,
];

/** Any form or call, with no regard for types. */
function illTyped(random, depth) {
  const inner = () =>
    depth > 0 && random.chance(40) ? illTyped(random, depth - 1) : random.pick(ATOMS);
  if (random.chance(50))
    return `${random.pick(FUNCTIONS)}(${random.times(1, 3, inner).join(", ")}${random.chance(5) ? "..." : ""})`;
  return random
    .pick(ALL_FORMS)
    .replace(/#\{([^}]*)\}/g, (_, hole) =>
      hole.includes("|") ? random.pick(hole.split("|")).replace(/\b[A-Z]\b/g, "x") : `(${inner()})`,
    );
}

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 4);

test.each(Array.from({ length: ROUNDS }, (_, seed) => seed))(
  "ill-typed expressions never throw, seed %i",
  async (seed) => {
    const random = randomStream(`fuzz/${seed}`);
    const expressions = random.times(600, 600, () => illTyped(random, 2));
    const blocks = expressions.map(
      (text, index) =>
        `resource "terraform_data" "r${index}" {\n  ${index % 2 ? "count" : "for_each"} = ${text}\n}`,
    );
    const { findings, skipped } = await check(configurationWith(blocks.join("\n")));
    expect(findings.map(({ rule }) => rule)).toContain("invalid-for-each");
    expect(findings.map(({ rule }) => rule)).not.toContain("syntax-error");
    // A RangeError is caught as if it were an overflow of the stack, and none of these is deep.
    expect(
      skipped
        .filter(({ reason }) => reason.includes("deeply nested"))
        .map(({ line }) => blocks.join("\n").split("\n")[line - 1]),
    ).toEqual([]);
  },
  60_000,
);

test("well-typed module chains never throw, and only missing files are skipped", async () => {
  for (let index = 0; index < 60; index++) {
    const { skipped } = await check(configuration("fuzz", index).files);
    // Some of the configurations read a missing file on purpose.
    expect(skipped.filter(({ reason }) => !reason.startsWith("there is no file"))).toEqual([]);
  }
}, 60_000);
