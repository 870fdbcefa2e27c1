import { FileReader } from "../../src/config/file-reader.ts";
import { Declarations } from "../../src/deployments/declarations.ts";
import { assignmentOf } from "../../src/eval/root-inputs.ts";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { textOf } from "../../src/source/source-file.ts";
import { isMapping, isSequence } from "../../src/value/value.ts";
import { revisionWith } from "../source/repositories.js";

export const OPAQUE = "<opaque>";

/** What the finders make of a set of files. */
export function declared(files) {
  const revision = revisionWith(files);
  return Declarations.find({
    files: revision.files(),
    reader: new FileReader(revision),
    layout: new Map(),
    catalog: new ProviderCatalog(),
  });
}

function plain(value) {
  if (isSequence(value)) return value.items.map(plain);
  if (isMapping(value))
    return Object.fromEntries([...value.entries].map(([name, item]) => [name, plain(item)]));
  if (value.kind === "opaque") return OPAQUE;
  return value.kind === "null" ? null : value.value;
}

/** The value that wins for each variable. That of a variable file is given as its text. */
export function valuesOf(deployment) {
  const names = deployment.layers.flatMap(({ assignments }) => [...assignments.keys()]);
  const shown = (assignment) => {
    if (assignment === "unreadable") return OPAQUE;
    return assignment.attribute ? textOf(assignment.attribute.value) : plain(assignment.value);
  };
  return Object.fromEntries(names.map((name) => [name, shown(assignmentOf(deployment, name))]));
}

/** The values of each deployment, by its name. */
export async function valuesByName(files) {
  const { all } = await declared(files);
  return Object.fromEntries(all.map((deployment) => [deployment.name, valuesOf(deployment)]));
}

/** Each deployment as `name: root`, or with the source of its external module. */
export async function rootsOf(files) {
  const { all } = await declared(files);
  return all.map(({ name, root, externalModule }) => {
    if (!externalModule) return `${name}: ${root}`;
    const { source = "unknown", version } = externalModule;
    return `${name}: ${source}${version ? ` at ${version}` : ""}`;
  });
}
