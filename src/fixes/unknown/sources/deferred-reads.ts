import type { Module, Resource } from "../../../config/module.ts";
import { referenceAt, referencesInBody } from "../../../config/references.ts";
import { repeatingAttribute } from "../../../eval/resources/expansion.ts";
import { contains, type Span } from "../../../source/source-file.ts";
import { code } from "../../../support/wording.ts";
import type { Attribute, Block, Expression } from "../../../syntax/ast.ts";
import { allAttributes, attributeNamed, walk } from "../../../syntax/walk.ts";
import { chainsOf, type Step } from "../../../value/cause.ts";
import { hasUnknown } from "../../../value/value.ts";
import { cursorsAt, valueAt, valueOfText } from "../../edit/cursor.ts";
import { insertAfter, insertBefore, type TextEdit } from "../../edit/text-edits.ts";
import { namesFor, unusedName } from "../generated-names.ts";
import { allOf } from "../origins.ts";
import { written } from "../text.ts";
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
    "aws_(iam_policy_document|caller_identity|partition|regions?|availability_zones|arn|default_tags|ip_ranges|service_principal)",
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
  const filename = /^local_(sensitive_)?file$/.test(type)
    ? attributeNamed(block, "filename")
    : undefined;
  const cursors = filename
    ? trace.scopesOf(module).flatMap((scope) => cursorsAt(scope, filename.value))
    : [];
  const exists =
    cursors.length > 0 &&
    cursors.every((cursor) => {
      const answer = valueOfText(`fileexists(${written(cursor.node)})`, cursor);
      return answer?.kind === "bool" && answer.value;
    });
  return (
    exists &&
    chainsOf(step.from).every(({ source }) => {
      const awaited = trace.moduleOf(source.span)?.resources.get(source.subject);
      return (
        awaited &&
        !awaited.type.startsWith("local_") &&
        !awaited.block.blocks.some((it) => it.type === "provisioner")
      );
    })
  );
}

/** Lets a data source be read during the plan, where it waits for no reason of its own. */
export function* deferredReadFixes(trace: UnknownTrace): Generator<PartialFix> {
  const steps = trace.steps.filter(({ kind }) => kind === "deferred" || kind === "dependsOn");
  for (const step of new Map(steps.map((it) => [it.span, it])).values()) {
    const module = trace.moduleOf(step.span);
    const block = module?.blocks.find((it) => contains(it, step.span));
    const data = module?.resources.get(step.subject);
    if (!module || !block) continue;
    const fix =
      block.type === "module"
        ? waitInside(block, step, module, trace)
        : !data || !mayReadEarly(data, module, step, trace)
          ? undefined
          : step.kind === "dependsOn"
            ? waitLater(data, step.span as Attribute, module)
            : throughLocal(data, step.span, module, trace);
    if (fix) yield fix;
  }
}

/** A reference through a local does not defer the read. */
function throughLocal(
  { block, address }: Resource,
  reference: Span,
  module: Module,
  trace: UnknownTrace,
): PartialFix | undefined {
  const attribute = allAttributes(block).find((it) => contains(it, reference));
  let read: Expression | undefined;
  // The widest traversal that starts with the reference, and that needs nothing from the block.
  const isFixed = (node: Expression): boolean =>
    referenceAt(node) !== undefined ||
    ((node.kind === "attribute" ||
      node.kind === "splat" ||
      (node.kind === "index" && node.key.kind === "literal")) &&
      isFixed(node.source));
  if (attribute)
    walk(
      attribute.value,
      (node) =>
        (read ??=
          node.start === reference.start && node.end > reference.end && isFixed(node)
            ? node
            : undefined),
    );
  const node: Expression | undefined = read;
  // An index that a condition guards may not exist.
  if (
    !node ||
    (written(node).includes("[") && attribute?.value !== node) ||
    trace.cursorsAt(node).some((it) => hasUnknown(valueAt(it)))
  )
    return undefined;
  const name = unusedName(namesFor(node)[1], (it) => module.locals.has(it));
  return {
    title: "Pass the value to the data source through a local",
    effect: `${code(address)} is then read during the plan. Naming a resource directly makes it wait, even for a value that is known.`,
    changes: [
      insertBefore(withComments(block), `locals {\n  ${name} = ${written(node)}\n}\n\n`),
      { span: node, text: `local.${name}` },
    ],
  };
}

/** A block, from the first of the comment lines above it. */
function withComments(block: Block): Span {
  const { file } = block;
  let line = file.lineAt(block.start);
  while (line > 1 && /^\s*(#|\/\/)/.test(file.lineText(line - 1))) line--;
  return { ...block, start: file.offsetAt(line, 1) };
}

function removal(attribute: Attribute): TextEdit {
  const [space = ""] =
    /\s*$/.exec(attribute.file.text.slice(Math.max(0, attribute.start - 200), attribute.start)) ??
    [];
  const isLast = /^\s*\}/.test(attribute.file.text.slice(attribute.end, attribute.end + 200));
  const [following = ""] =
    /^\s*/.exec(attribute.file.text.slice(attribute.end, attribute.end + 200)) ?? [];
  return {
    span: isLast
      ? { ...attribute, start: attribute.start - space.length }
      : { ...attribute, end: attribute.end + following.length },
    text: "",
  };
}

function waitFor(block: Block, entries: string): TextEdit | undefined {
  const existing = attributeNamed(block, "depends_on")?.value;
  const last = existing?.kind === "tuple" ? existing.items.at(-1) : undefined;
  if (existing) return last && insertAfter(last, `, ${entries}`);
  const closing = { ...block, start: block.end - 1 };
  if (block.file.lineAt(block.start) < block.file.lineAt(closing.start))
    return insertBefore(closing, `\n  depends_on = [${entries}]\n`);
  return block.attributes.length === 0
    ? insertBefore(closing, `\n  depends_on = [${entries}]\n`)
    : undefined;
}

const entriesOf = ({ value }: Attribute): string =>
  value.kind === "tuple" ? value.items.map(written).join(", ") : "";

/** The resources and module calls that use an address, directly or through locals. */
function usersOf(address: string, module: Module): Block[] {
  const addresses = new Set([address]);
  for (const current of addresses) {
    for (const [name, attribute] of module.locals) {
      if (
        referencesInBody({ attributes: [attribute], blocks: [] }).some(
          (it) => it.address === current,
        )
      )
        addresses.add(`local.${name}`);
    }
  }
  return module.blocks.filter(
    (block) =>
      ["resource", "module"].includes(block.type) &&
      referencesInBody(block).some((it) => addresses.has(it.address)),
  );
}

/** Moves a data source's `depends_on` to what uses its result. */
function waitLater(
  { address }: Resource,
  dependsOn: Attribute,
  module: Module,
): PartialFix | undefined {
  const waits = allOf(
    usersOf(address, module).map((block) => waitFor(block, entriesOf(dependsOn))),
  );
  return (
    waits && {
      title: `Move ${code("depends_on")} from the data source to what uses it`,
      effect: `${code(address)} is read during the plan, before ${code(entriesOf(dependsOn))} is applied. The blocks beside it that use it still wait.`,
      changes: [removal(dependsOn), ...waits],
    }
  );
}

const WAIT_VARIABLE = "resources_depend_on";
const MOST_WAITS = 6;

/** Turns a call's `depends_on` into an input that only the module's resources wait for. */
function waitInside(
  call: Block,
  step: Step,
  caller: Module,
  trace: UnknownTrace,
): PartialFix | undefined {
  const dependsOn = step.span as Attribute;
  const module = trace
    .scopesOf(caller)
    .flatMap((scope) =>
      [...caller.calls.values()]
        .filter((it) => it.block === call)
        .flatMap((it) => scope.children(it)),
    )[0]?.module;
  if (
    !module ||
    module.calls.size > 0 ||
    module.variables.has(WAIT_VARIABLE) ||
    !trace.fixContext.callsOf(module)
  )
    return undefined;
  const resources = [...module.resources.values()];
  if (!resources.every((it) => it.mode === "managed" || mayReadEarly(it, module, step, trace)))
    return undefined;
  const alwaysWaits = (address: string): boolean => {
    const resource = module.resources.get(address);
    return resource?.mode === "managed" && !repeatingAttribute(resource.block);
  };
  const first = resources.filter(
    ({ mode, block }) =>
      mode === "managed" && !referencesInBody(block).some(({ address }) => alwaysWaits(address)),
  );
  const waits = allOf(first.map(({ block }) => waitFor(block, `var.${WAIT_VARIABLE}`)));
  const [lastVariable, firstBlock] = [
    [...module.variables.values()].at(-1),
    module.blocks.find(({ type }) => type !== "terraform"),
  ];
  if (!waits || waits.length > MOST_WAITS || !firstBlock) return undefined;
  const description =
    "What the resources wait for. Unlike depends_on, it does not hold back the data sources.";
  const variable = `variable "${WAIT_VARIABLE}" {\n  description = "${description}"\n  type        = any\n  default     = []\n}`;
  return {
    title: "Make only the module's resources wait",
    effect: `The call's ${code("depends_on")} becomes the input ${code(WAIT_VARIABLE)}, so the module's data sources are read during the plan.`,
    changes: [
      { span: { ...dependsOn, end: dependsOn.start + dependsOn.name.length }, text: WAIT_VARIABLE },
      lastVariable
        ? insertAfter(lastVariable, `\n\n${variable}`)
        : insertBefore(withComments(firstBlock), `${variable}\n\n`),
      ...waits,
    ],
  };
}
