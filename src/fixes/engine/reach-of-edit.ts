// Where the search for what an edit reaches starts: at all that differs between two versions of a
// deployment.

import type { Planner } from "../../analysis/planner.ts";
import type { Module } from "../../config/module.ts";
import { withoutKeys } from "../../config/references.ts";
import { addressIn } from "../../eval/resources/moves.ts";
import { assignmentOf } from "../../eval/root-inputs.ts";
import { textOf, type SourceFile } from "../../source/source-file.ts";
import type { Attribute } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { hashOf } from "../../value/identity.ts";
import { isHcl } from "../edit/layout.ts";
import { declarationsOf, placeOf, ReachSearch, type Declaration, type Reach } from "./reach.ts";
import type { TextReader } from "./text-readers.ts";

/** The declarations of `after` whose values an edit to these files may affect. */
export function reachOf(
  files: readonly SourceFile[],
  readers: readonly TextReader[],
  before: Planner,
  after: Planner,
): Reach {
  const { root, modules } = after.configuration;
  const search = new ReachSearch(after.configuration);
  for (const name of root.variables.keys())
    if (givenTo(name, before) !== givenTo(name, after)) search.addAt(root, `var.${name}`);

  const reading = new Set(readers.map(({ place }) => place));
  const formers = new Map(before.configuration.modules.map((it) => [placeOf(it, ""), it]));
  for (const module of modules) {
    if (!files.every(isHcl))
      for (const name of ["jsondecode", "yamldecode"]) search.follow(module, name);
    for (const declaration of reading.size > 0 ? declarationsOf(module) : [])
      if (reading.has(placeOf(module, declaration.address))) search.addWhole(module, declaration);
    const former = formers.get(placeOf(module, ""));
    if (!former || hasSameText(former, module)) continue;
    addDifferences(search, former, module);
    addMoves(search, former, module);
  }
  return search.finish();
}

const hasSameText = (before: Module, { files }: Module): boolean =>
  files.every(({ source }, at) => source.text === before.files[at]?.source.text);

/** Stands for what a deployment gives to a root variable. */
function givenTo(name: string, { deployment }: Planner): string | number | undefined {
  const assignment = assignmentOf(deployment, name);
  if (typeof assignment !== "object") return assignment;
  if ("attribute" in assignment) return textOf(assignment.attribute.value);
  return "value" in assignment ? hashOf(assignment.value) : assignment.text.text;
}

/** Whether another tool, such as Terragrunt, works out other values for the root's variables. */
export function hasOtherValues(before: Planner, after: Planner): boolean {
  return [...after.configuration.root.variables.keys()].some((name) => {
    const assignment = assignmentOf(after.deployment, name);
    const isWritten = typeof assignment === "object" && "attribute" in assignment;
    return !isWritten && givenTo(name, before) !== givenTo(name, after);
  });
}

/** Whether two versions of a deployment differ in the root's variables, and in nothing else. */
export function differsOnlyInVariables(before: Planner, after: Planner): boolean {
  const withoutVariables = (module: Module): string =>
    module.blocks
      .filter(({ type }) => type !== "variable")
      .map(textOf)
      .join("\n");
  const { root, modules } = before.configuration;
  const [newRoot, ...called] = after.configuration.modules;
  if (!newRoot || hasSameText(root, newRoot)) return false;
  return (
    withoutVariables(root) === withoutVariables(newRoot) &&
    called.every((module, at) => hasSameText(modules[at + 1] ?? root, module))
  );
}

/** The arguments of one declaration that the other lacks, or writes differently. */
function differing(one: Declaration | undefined, other: Declaration | undefined): Attribute[] {
  return (one?.block.attributes ?? []).filter(({ name, value }) => {
    const twin = other && attributeNamed(other.block, name);
    return !twin || textOf(twin.value) !== textOf(value);
  });
}

/** Starts the search from the declarations that an edit has changed, added or removed. */
function addDifferences(search: ReachSearch, before: Module, module: Module): void {
  const former = new Map(
    declarationsOf(before).map((declaration) => [declaration.address, declaration]),
  );
  const declarations = declarationsOf(module);
  for (const declaration of declarations) {
    const old = former.get(declaration.address);
    if (old?.text === declaration.text) continue;
    search.add(module, declaration, [
      ...differing(declaration, old),
      ...differing(old, declaration),
    ]);
  }
  const addresses = new Set(declarations.map(({ address }) => address));
  const gone = [...former.keys()].filter((address) => !addresses.has(address));
  for (const address of gone) search.follow(module, address);
  // Its callers must still fit its variables.
  const fitsStill = [...gone, ...addresses].every(
    (address) => !address.startsWith("var.") || (former.has(address) && addresses.has(address)),
  );
  if (!fitsStill) for (const [parent, call] of search.callsOf(module)) search.add(parent, call);
}

/** A new `moved` block reaches both of the blocks that it names. */
function addMoves(search: ReachSearch, before: Module, module: Module): void {
  const known = new Set(before.blocks.filter(({ type }) => type === "moved").map(textOf));
  const ends = module.blocks
    .filter((block) => block.type === "moved" && !known.has(textOf(block)))
    .flatMap((block) => [addressIn(block, "from"), addressIn(block, "to")])
    .map((address = "") => withoutKeys(address).split(".").slice(0, 2).join("."));
  const named = new Set(ends);
  for (const declaration of declarationsOf(module))
    if (named.has(declaration.address)) search.addWhole(module, declaration);
}
