// Where no `var` is read, each result is that of a real plan by Terraform 1.15.5 or OpenTofu 1.11.5.
// See ../value/shown.js for the capital letters.
import { describe, expect, test } from "vitest";
import { brief, check } from "../helpers.js";
import { configurationWith, rows, shown, valueOf } from "../value/shown.js";

function table(title, text, tool) {
  describe(title, () =>
    test.each(rows(text))("%s", async (expression, result) =>
      expect(shown(await valueOf(expression, tool))).toBe(result),
    ),
  );
}

table(
  "refinements",
  `
  [P == null, P == "", P == "p-a", startswith(P, "p-"), length(P) > 0] => [false,false,?,true,true]
  ["ab\${U}" == "ax", "ab\${U}" == "b"] => [?,false]
  [format("id-%s", U) == "", jsonencode([U]) == "", jsonencode(L) == ""] => [false,false,?]
  [uuid()[*], timestamp() == null] => [[?],false]
  [upper(U) == null, strcontains(U, "a") == null, tostring(P) == null, yamlencode(D) == 1] => [false,?,?,false]
  sort([U, "a"]) => [?,?]
  [length(toset([U, "a"])) > 0, length(B ? toset([U, "a"]) : toset(["a"])) > 0] => [true,?]
  [setproduct([], toset([U, "a"])), setproduct([], B ? tolist(["a"]) : tolist(["a", "b"]))] => [?,[]]
  (B ? ["a"] : ["b"])[*] == null => false
`,
);

table(
  "collections with unknowns",
  `
  [flatten([U, [O]]), flatten([L]), flatten([D])] => [[?,?],?,?]
  [formatlist("%s-%s", ["a", U], "b"), formatlist("%s", L)] => [["a-b",?],?]
  [keys(O), values(O), length(values(O)), keys(M)] => [["a"],?,1,?]
  [alltrue([false, B]), alltrue([B, false]), anytrue([B, true]), contains([U, "a"], "a")] => [false,?,true,true]
  [lookup({ a = 1 }, "a", U), coalesce("a", U), coalescelist([U], ["a"]), one([U])] => [1,"a",[?],?]
  [toset([{ a = U }]) == toset([{ a = U }]), toset([U]) == toset(["a"]), [D] == ["a"], [D] == [1, 2]] => [false,?,?,false]
  [matchkeys([1, 2], ["a", "b"], [U, "b"]), matchkeys([1, 2], ["a", "b"], [P, "b"]), matchkeys([1], ["a"], ["a", U])] => [[],[2],[1]]
  length(tolist([{ a = [1] }, { a = ["x"], b = D }])) => 2
  [for x in toset([{ a = "z", b = 1 }, { a = "y", b = U }]) : x.a] => ["y","z"]
`,
);

table(
  "errors that are dropped, and errors that are not",
  `
  [can(slice(L, 1, 0)), can(parseint(O, 16)), can(concat(U...)), can(tolist([D, ["a"]]))] => [false,false,false,false]
  [B && {}.a, B || {}.a, null && true, can({}.a && B), can(null || false)] => [?,?,false,false,false]
  [(L ? 1 : 1), "a-\${L}" == ""] => [1,false]
  [can({ for x in [U, null] : x => 1 }), can({ for x in [null, U] : x => 1 })] => [?,false]
  can({ for x in [U] : x => {}.a }) => ?
  can(index(D, null)) => ?
  can(slice(L, 1, 1.5)) => false
  length(B ? [{}.a] : ["b"]) => 1
`,
);

table(
  "marks",
  `
  [{ a = 1 }[sensitive("a")], tomap({ a = 1 })[sensitive("a")]] => [1,!1]
  [flatten([sensitive(D)]), flatten([sensitive(["a"])])] => [[!?],!["a"]]
  [merge(sensitive(M), {}), concat(sensitive(L)), zipmap([sensitive(U)], [1]), { (sensitive(U)) = 1 }] => [?,?,?,?]
  [-sensitive(N), !sensitive(B), abs(sensitive(N)), upper(sensitive(U))] => [?,?,?,!?]
  [[for x in L : x if sensitive(true)], [for x in sensitive(D) : x]] => [!?,?]
  (true ? "a" : sensitive([])[0]) => "a"
  [toset([sensitive(null), "a"]), nonsensitive(toset([sensitive("a")]))] => [["a",null],["a"]]
  [length([sensitive("a")]), keys({ a = sensitive(1) }), concat([sensitive("a")], [])] => [1,["a"],[!"a"]]
`,
);

const WHERE_TOOLS_DIFFER =
  '[issensitive(sensitive(U)), issensitive(U) == null, ephemeralasnull(P) == null, tostring(sensitive(U)), lookup(sensitive(M), "a"), base64decode(sensitive(U)), can(O["b"]), O["a"] == 1]';
table("Terraform", `${WHERE_TOOLS_DIFFER} => [true,?,false,!?,!?,!?,false,false]`, {
  name: "terraform",
});
table("OpenTofu", `${WHERE_TOOLS_DIFFER} => [?,false,?,?,?,?,?,?]`, { name: "opentofu" });

table(
  "answers that hang on a value that we are not told",
  `
  [U == var.text, U == var.any, N == var.text] => [?,opaque,opaque]
  [B ? var.size : 1, B ? var.set : toset([]), B ? var.map : {}, B ? var.text : ""] => [opaque,opaque,?,?]
  [(N + var.size) > 0, length([for x in [var.text] : x if B]) > 0] => [?,?]
  [length(var.object), keys(var.object), can([var.any.a])] => [opaque,opaque,opaque]
  try([for x in var.list : x if B] > 0, null) => opaque
  [{ a = U, b = 1 } == { a = U, b = 2 }] => [opaque]
`,
);

describe("verdicts", () => {
  const findings = async (argument) =>
    brief(
      await check(
        configurationWith(`resource "terraform_data" "a" {
        ${argument}
      }`),
      ),
    );

  test.each([
    "count = U == null ? 0 : var.size",
    "count = U != null ? length(var.list) : 0",
    "count = length(compact([var.text, U])) > 0 ? 1 : 0",
  ])("%s fails", async (argument) =>
    expect(await findings(argument)).toEqual(["main.tf:2 unknown-count/warning"]),
  );

  test.each([
    'for_each = { a = { b = 1 } }[sensitive("a")]',
    'for_each = nonsensitive(toset([sensitive("a")]))',
    "count = length(uuid()[*])",
    'count = coalesce(var.text == "a", B) ? 1 : 0',
    'for_each = toset([coalesce("${var.text}-a", U)])',
    "count = (var.size + 1) == null ? length(L) : 0",
  ])("%s plans", async (argument) => expect(await findings(argument)).toEqual([]));
});
