// Finds the workspaces that a root's code names. It evaluates the root with an opaque workspace,
// and looks at what that is compared with and which maps and files it picks from.
import { posix } from "node:path";
import type { Configuration } from "../../config/loader.ts";
import type { Module } from "../../config/module.ts";
import { referencesIn, referencesInBody } from "../../config/references.ts";
import { Budget } from "../../eval/budget.ts";
import { locateFile } from "../../eval/expressions/file-paths.ts";
import { Plan } from "../../eval/plan.ts";
import { WORKSPACE_NAMES, type RootInputs, type Workspace } from "../../eval/root-inputs.ts";
import type { Scope } from "../../eval/scope.ts";
import type { ProviderCatalog } from "../../providers/catalog.ts";
import { UnreadableFile } from "../../source/errors.ts";
import { textOf } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Expression } from "../../syntax/ast.ts";
import {
  allAttributes,
  attributeNamed,
  isCallOf,
  literalString,
  unwrap,
  walk,
} from "../../syntax/walk.ts";
import { elementsOf, isMapping, type Value } from "../../value/value.ts";
import { affixesOf, workspaceWhere } from "./solve.ts";

/** A place where `subject`, made from the workspace, is compared or used as a key or path. */
type Use =
  | { readonly kind: "compare" | "index" | "lookup"; subject: Expression; other: Expression }
  | { readonly kind: "file"; subject: Expression };

interface Uses {
  readonly uses: readonly Use[];
  /** The `x` of each `substr(workspace, length(x), …)`. */
  readonly prefixes: readonly Expression[];
  readonly isDerived: (expression: Expression) => boolean;
}

const FILE_FUNCTIONS = new Set(["file", "templatefile"]);
const WORKSPACE_NAME = /^[\w.-]+$/;
const BASE_SETTINGS = /^_?(common|defaults|base|globals)$/;
const MENTION = /\b(terraform|tofu)\.(workspace|env)\b/;

export function workspacesNamedIn(
  configuration: Configuration,
  deployment: RootInputs,
  catalog: ProviderCatalog,
): Workspace[] {
  if (!configuration.modules.some(mentionsWorkspace)) return [];
  const plan = new Plan({
    configuration,
    deployment,
    catalog,
    budget: new Budget(),
    actionOf: () => "kept",
    opaqueInputs: "none",
    recordsCall: () => false,
    skip: () => undefined,
  });
  const pinned = cloudWorkspaceOf(plan.root.module);
  if (pinned !== undefined) return [{ name: pinned, evidence: "listed" }];
  const found = namedAtOrBelow(plan.root, []);
  const listed = new Set(found.filter((it) => it.evidence === "listed").map(({ name }) => name));
  // Code that has a list of workspaces compares with `default` only to refuse it.
  const names = found
    .map(({ name }) => name)
    .filter((name) => name !== "default" || listed.size === 0 || listed.has(name));
  return [...new Set(names)]
    .sort()
    .map((name) => ({ name, evidence: listed.has(name) ? "listed" : "compared" }));
}

/** A `cloud` block that names its workspace allows no other. */
function cloudWorkspaceOf({ blocks }: Module): string | undefined {
  const [workspaces] = blocks
    .filter(({ type }) => type === "terraform")
    .flatMap((settings) => settings.blocks.filter(({ type }) => type === "cloud"))
    .flatMap((cloud) => cloud.blocks.filter(({ type }) => type === "workspaces"));
  const attribute = workspaces && attributeNamed(workspaces, "name");
  const name = attribute && literalString(attribute.value);
  return name !== undefined && WORKSPACE_NAME.test(name) ? name : undefined;
}

const mentions = new WeakMap<Module, boolean>();

function mentionsWorkspace(module: Module): boolean {
  return memo(mentions, module, () => module.files.some(({ source }) => MENTION.test(source.text)));
}

/** `inputs` are the module's variables that are computed from the workspace. */
function namedAtOrBelow(scope: Scope, inputs: readonly string[]): Workspace[] {
  const { module, plan } = scope;
  const byInputs = memo(usesByModule, module, () => new Map());
  const uses = memo(byInputs, inputs.join(), () => usesIn(module, inputs));
  const own = namedIn(scope, uses);
  // A shared module may know of workspaces that its caller does not have.
  if (own.length > 0) return own;
  return [...module.calls.values()].flatMap((call) => {
    const target = plan.inputs.configuration.targets.get(call);
    if (typeof target !== "object" || target.remote !== undefined) return [];
    const given = call.block.attributes.filter(({ value }) => uses.isDerived(value));
    if (given.length === 0 && !mentionsWorkspace(target)) return [];
    const [child] = scope.children(call);
    const variables = given.map(({ name }) => `var.${name}`);
    return child ? namedAtOrBelow(child, variables) : [];
  });
}

function namedIn(scope: Scope, { uses, prefixes }: Uses): Workspace[] {
  const cutOff = prefixes.flatMap((prefix) => stringsOf(scope.inspect(prefix)));
  return uses.flatMap((use) => {
    const subject = scope.inspect(use.subject);
    if (subject.kind !== "opaque") return [];
    const texts = use.kind === "file" ? pathsFor(subject, scope) : textsInOther(use, scope);
    const evidence = use.kind === "file" || use.kind === "index" ? "listed" : "compared";
    return texts
      .filter((text) => !isBaseSettings(text, use, scope.module))
      .flatMap((text) => workspaceWhere(subject, text, cutOff) ?? [])
      .filter((name) => WORKSPACE_NAME.test(name))
      .map((name): Workspace => ({ name, evidence }));
  });
}

/** An entry or file such as `common`, which the code also reads by name, is for all workspaces. */
function isBaseSettings(text: string, use: Use, { files }: Module): boolean {
  if (use.kind === "compare" || !BASE_SETTINGS.test(posix.parse(text).name)) return false;
  const reads =
    use.kind === "file"
      ? [`${posix.basename(text)}"`]
      : [`${textOf(use.other)}.${text}`, `${textOf(use.other)}["${text}"]`];
  return files.some(({ source }) => reads.some((read) => source.text.includes(read)));
}

function stringsOf(value: Value): string[] {
  const values = value.kind === "string" ? [value] : elementsOf(value);
  return values.flatMap((it) => (it.kind === "string" ? [it.value] : []));
}

function textsInOther({ kind, other }: Exclude<Use, { kind: "file" }>, scope: Scope): string[] {
  const value = scope.inspect(other);
  if (kind === "compare") return stringsOf(value);
  return isMapping(value) ? [...value.entries.keys()] : [];
}

/** The paths of the files that an opaque path can name. */
function pathsFor(path: Value, scope: Scope): string[] {
  const affixes = affixesOf(path);
  if (!affixes) return [];
  const folder = affixes.before.slice(0, affixes.before.lastIndexOf("/") + 1);
  const place = locateFile(folder || ".", scope);
  if (!place) return [];
  const { data } = scope.plan.inputs.configuration;
  try {
    const names = data.filesUnder(place.revision, place.path, affixes.after.split("/").length);
    return names.map((name) => folder + name);
  } catch (error) {
    if (error instanceof UnreadableFile) return [];
    throw error;
  }
}

const usesByModule = new WeakMap<Module, Map<string, Uses>>();

function usesIn(module: Module, inputs: readonly string[]): Uses {
  const derived = derivedFromWorkspace(module, inputs);
  const isDerived = (expression: Expression): boolean =>
    referencesIn(expression).some(({ address }) => derived.has(address));
  const uses: Use[] = [];
  const prefixes: Expression[] = [];
  for (const expression of expressionsInUse(module)) {
    if (!isDerived(expression)) continue;
    walk(expression, (node) => {
      uses.push(...possibleUses(node).filter(({ subject }) => isDerived(subject)));
      const offset = isCallOf(node, "substr") && node.args[1] && unwrap(node.args[1]);
      if (offset && isCallOf(offset, "length")) prefixes.push(...offset.args);
    });
  }
  // A root may write `local.accounts[local.environment]` hundreds of times.
  const distinct = new Map(uses.map((use) => [textOfUse(use), use]));
  return { uses: [...distinct.values()], prefixes, isDerived };
}

function textOfUse(use: Use): string {
  const other = use.kind === "file" ? "" : textOf(use.other);
  return JSON.stringify([use.kind, textOf(use.subject), other]);
}

function possibleUses(node: Expression): Use[] {
  if (node.kind === "index") return [{ kind: "index", subject: node.key, other: node.source }];
  if (node.kind === "binary" && (node.operator === "==" || node.operator === "!=")) {
    return [
      { kind: "compare", subject: node.left, other: node.right },
      { kind: "compare", subject: node.right, other: node.left },
    ];
  }
  if (node.kind !== "call") return [];
  const [first, second] = node.args;
  if (first && FILE_FUNCTIONS.has(node.name)) return [{ kind: "file", subject: first }];
  if (!first || !second) return [];
  if (node.name === "lookup") return [{ kind: "lookup", subject: second, other: first }];
  return node.name === "contains" ? [{ kind: "compare", subject: second, other: first }] : [];
}

/** The workspace's own names, the inputs, and the locals that are computed from either. */
function derivedFromWorkspace({ locals }: Module, inputs: readonly string[]): Set<string> {
  const readers = new Map<string, string[]>();
  for (const [name, { value }] of locals) {
    for (const { address } of referencesIn(value))
      memo(readers, address, () => []).push(`local.${name}`);
  }
  const derived = new Set([...WORKSPACE_NAMES, ...inputs]);
  for (const address of derived)
    for (const reader of readers.get(address) ?? []) derived.add(reader);
  return derived;
}

/** An unused local, such as `is_test` in a file that every root copies, names no workspace. */
function expressionsInUse({ blocks }: Module): Expression[] {
  const read = new Set(blocks.flatMap(referencesInBody).map(({ address }) => address));
  const isUnreadTest = (name: string, value: Expression): boolean =>
    !read.has(`local.${name}`) && unwrap(value).kind === "binary";
  return blocks.flatMap((block) =>
    allAttributes(block)
      .filter(({ name, value }) => block.type !== "locals" || !isUnreadTest(name, value))
      .map(({ value }) => value),
  );
}
