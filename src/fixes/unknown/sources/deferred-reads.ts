import type { Module, Resource } from "../../../config/module.ts";
import { mentions, referenceAt, referencesInBody } from "../../../config/references.ts";
import { isDeferral } from "../../../rules/unknown/trace.ts";
import { contains, type Span } from "../../../source/source-file.ts";
import { code, term } from "../../../support/wording.ts";
import type { Attribute, Block, Expression } from "../../../syntax/ast.ts";
import { attributeNamed } from "../../../syntax/walk.ts";
import { chainsOf, type Chain, type Step } from "../../../value/cause.ts";
import { allOf } from "../../edit/all-of.ts";
import { cursorsAt, holdsUnknown, valueOfText, type Cursor } from "../../edit/cursor.ts";
import { print } from "../../edit/expression-tree.ts";
import { findIn } from "../../edit/references.ts";
import { insertAfter, insertBefore, replace, type TextEdit } from "../../edit/text-edits.ts";
import { namesFor, unusedName } from "../generated-names.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";

/**
 * Data sources that work out their result from their arguments, or describe the account, and so
 * read nothing that an apply makes.
 */
const SELF_CONTAINED = new RegExp(
  `^(${[
    "cloudinit_config",
    "template_(file|cloudinit_config)",
    "null_data_source",
    "tls_public_key",
    "kubectl_file_documents",
    "google_iam_policy",
    "aws_(iam_policy_document|caller_identity|partition|regions?|availability_zones)",
    "aws_(arn|default_tags|ip_ranges|service_principal)",
    "(azurerm|azuread|google)_client_config",
    "azurerm_subscription",
    "google_netblock_ip_ranges",
  ].join("|")})$`,
);

/** Whether a data source gives the same answer before the resources that it waits for exist. */
function mayReadEarly(
  { type, block }: Resource,
  module: Module,
  step: Step,
  trace: UnknownTrace,
): boolean {
  if (SELF_CONTAINED.test(type)) return true;
  const filename = attributeNamed(block, "filename");
  if (!filename || !/^local_(sensitive_)?file$/.test(type)) return false;
  const cursors = trace.scopesOf(module).flatMap((scope) => cursorsAt(scope, filename.value));
  const exists = (cursor: Cursor): boolean => {
    const answer = valueOfText(`fileexists(${print(cursor.node)})`, cursor);
    return answer?.kind === "bool" && answer.value;
  };
  const mayWriteFiles = ({ source }: Chain): boolean => {
    const awaited = trace.moduleOf(source.span)?.resources.get(source.subject);
    if (!awaited || awaited.type.startsWith("local_")) return true;
    return awaited.block.blocks.some((it) => it.type === "provisioner");
  };
  return cursors.length > 0 && cursors.every(exists) && !chainsOf(step.from).some(mayWriteFiles);
}

/** Lets a data source be read during the plan, where it waits for no reason of its own. */
export function* deferredReadFixes(trace: UnknownTrace): Generator<PartialFix> {
  const steps = trace.steps.filter(isDeferral);
  for (const step of new Map(steps.map((it) => [it.span, it])).values()) {
    const fix = fixForStep(step, trace);
    if (fix) yield fix;
  }
}

function fixForStep(step: Step, trace: UnknownTrace): PartialFix | undefined {
  const module = trace.moduleOf(step.span);
  const data = module?.resources.get(step.subject);
  if (!module || !data || !contains(data.block, step.span)) return undefined;
  if (!mayReadEarly(data, module, step, trace)) return undefined;
  if (step.kind === "dependsOn") return moveDependsOn(data, step.span as Attribute, module);
  return throughLocal(data, step.span, module, trace);
}

/** Whether an expression is a reference followed only by attributes, splats and literal indexes. */
function isStaticTraversal(node: Expression): boolean {
  if (referenceAt(node) !== undefined) return true;
  if (node.kind === "index") return node.key.kind === "literal" && isStaticTraversal(node.source);
  return (node.kind === "attribute" || node.kind === "splat") && isStaticTraversal(node.source);
}

/** A reference through a local does not defer the read. */
function throughLocal(
  { block, address }: Resource,
  reference: Span,
  module: Module,
  trace: UnknownTrace,
): PartialFix | undefined {
  const [scope] = trace.scopesOf(module);
  const extendsReference = (node: Expression): boolean =>
    node.file === reference.file &&
    node.start === reference.start &&
    node.end > reference.end &&
    isStaticTraversal(node);
  const read = scope && findIn(block, scope, extendsReference)[0];
  if (!read) return undefined;
  const { node, parent } = read;
  // An index that a condition guards may not exist.
  if (parent && print(node).includes("[")) return undefined;
  if (trace.cursorsAt(node).some(holdsUnknown)) return undefined;
  const name = unusedName(namesFor(node).medium, (it) => module.locals.has(it));
  return {
    title: "Pass the value to the data source through a local",
    effect:
      `${code(address)} is then read during the plan. ` +
      "Naming a resource directly makes it wait, even for a value that is known.",
    changes: [
      insertBefore(withComments(block), `locals {\n  ${name} = ${print(node)}\n}\n\n`),
      replace(node, `local.${name}`),
    ],
  };
}

/** Deletes an argument with the white space after it, or before it if it is the block's last. */
function deleteArgument(attribute: Attribute): TextEdit {
  const { file, start, end } = attribute;
  const rest = file.text.slice(end).trimStart();
  if (rest.startsWith("}"))
    return replace({ file, start: file.text.slice(0, start).trimEnd().length, end }, "");
  return replace({ file, start, end: file.text.length - rest.length }, "");
}

/** A block, from the first of the comment lines above it. */
function withComments(block: Block): Span {
  const { file } = block;
  let line = file.lineAt(block.start);
  while (line > 1 && /^\s*(#|\/\/)/.test(file.lineText(line - 1))) line--;
  return { ...block, start: file.offsetAt(line, 1) };
}

/** Adds entries to a block's `depends_on`. */
function addToDependsOn(block: Block, entries: string): TextEdit | undefined {
  const existing = attributeNamed(block, "depends_on")?.value;
  const last = existing?.kind === "tuple" ? existing.items.at(-1) : undefined;
  if (existing) return last && insertAfter(last, `, ${entries}`);
  const closing = { ...block, start: block.end - 1 };
  // A block that is written on one line can hold only one argument.
  const isOneLine = block.file.lineAt(block.start) === block.file.lineAt(closing.start);
  if (isOneLine && block.attributes.length > 0) return undefined;
  return insertBefore(closing, `\n  depends_on = [${entries}]\n`);
}

const entriesOf = ({ value }: Attribute): string =>
  value.kind === "tuple" ? value.items.map(print).join(", ") : "";

/** The resources and module calls that use an address, directly or through locals. */
function usersOf(address: string, module: Module): Block[] {
  const addresses = new Set([address]);
  for (const current of addresses)
    for (const [name, { value }] of module.locals)
      if (mentions(value, current)) addresses.add(`local.${name}`);
  return module.blocks.filter(
    (block) =>
      ["resource", "module"].includes(block.type) &&
      referencesInBody(block).some((it) => addresses.has(it.address)),
  );
}

/** Moves a data source's `depends_on` to what uses its result. */
function moveDependsOn(
  { address }: Resource,
  dependsOn: Attribute,
  module: Module,
): PartialFix | undefined {
  const entries = entriesOf(dependsOn);
  const waits = allOf(usersOf(address, module).map((block) => addToDependsOn(block, entries)));
  if (!waits) return undefined;
  return {
    title: `Move ${term("depends_on")} from the data source to what uses it`,
    effect:
      `${code(address)} is read during the plan, before ${code(entries)} is applied. ` +
      "The blocks beside it that use it still wait.",
    changes: [deleteArgument(dependsOn), ...waits],
  };
}
