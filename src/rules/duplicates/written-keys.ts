// Finds keys that are written twice in one object, in HCL or in the JSON and YAML that it decodes.
import { isVariableFile } from "../../config/file-names.ts";
import type { ConfigFile, Module } from "../../config/module.ts";
import type { Plan } from "../../eval/plan.ts";
import type { Scope } from "../../eval/scope.ts";
import { sweptScopes } from "../../eval/sweep.ts";
import { textOf, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code, term } from "../../support/wording.ts";
import type { Attribute, Block, Body, Expression } from "../../syntax/ast.ts";
import { allAttributes } from "../../syntax/walk.ts";
import { describeValue } from "../../value/describe.ts";
import { blockAddress, quote } from "../places.ts";
import type { RuleFinding, TextContext } from "../rule.ts";
import type { EntriesEvidence } from "./key-evidence.ts";
import { entryTrace, wording } from "./lost-entry.ts";
import { constantValue, saysTheSame } from "./equal-values.ts";
import { withinLimit } from "./repeat-limit.ts";
import { repeatsIn, writtenKey, type Repeat } from "./repeated-entries.ts";

type RepeatFinding = RuleFinding<EntriesEvidence>;

/** JSON has no comments, so people repeat a key that stands for one. */
const COMMENT_KEY = /^(\/\/|#|_+comment_*)$/;

function describeRepeat(
  repeat: Repeat,
  address: string,
  { scope, module }: { scope: Scope; module?: Module },
  refusal?: string,
): RepeatFinding {
  const { node, earlier, later, path, ordinal } = repeat;
  const key = writtenKey(later.key) ?? "";
  const show = (value: Expression): string => {
    const constant = constantValue(value, scope);
    return constant ? describeValue(constant) : quote(value, 100);
  };
  const isEqual = saysTheSame(earlier.value, later.value, scope, module);
  const loss = {
    key: later.key.kind === "literal" && key !== "" ? code(key) : quote(later.key),
    lost: show(earlier.value),
    kept: show(later.value),
    isEqual,
    refusal,
  };
  return {
    ...wording(loss),
    ...(later.merged && {
      title: `This merge overwrites ${loss.key}`,
      advice: `Move the ${term("<<")} line above the keys that should override it.`,
    }),
    span: later.merged ?? later,
    trace: entryTrace(earlier, later, loss),
    address: [address, ...path].join("."),
    causes: [`${key} ${ordinal}`],
    culprit: node,
    evidence: { kind: "entries", node, earlier, later, isEqual },
  };
}

/** How Terraform words its refusal of a repeat, in the two places where it does refuse one. */
function refusalOf(isInType: boolean, isJson: boolean): string | undefined {
  if (isInType) return "Object constructor map keys must be unique";
  return isJson ? "Duplicate object attribute" : undefined;
}

interface WrittenRepeat extends Repeat {
  readonly attribute: Attribute;
  /** It is undefined for an attribute at the top of a file, as in a variable file. */
  readonly block: Block | undefined;
}

const repeatsByBody = new WeakMap<Body, WrittenRepeat[]>();

/** Many roots may share a variable file, which need be searched only once. */
function repeatsInFile({ body }: ConfigFile): WrittenRepeat[] {
  return memo(repeatsByBody, body, () => repeatsInBody(body));
}

function repeatsInBody(body: Body): WrittenRepeat[] {
  const inAttribute = (attribute: Attribute, block?: Block): WrittenRepeat[] =>
    repeatsIn(attribute.value).map((repeat) => ({ ...repeat, attribute, block }));
  return [
    ...body.attributes.flatMap((attribute) => inAttribute(attribute)),
    ...body.blocks.flatMap((block) => allAttributes(block).flatMap((it) => inAttribute(it, block))),
  ].filter((repeat) => !isJsonComment(repeat));
}

function isJsonComment({ block, later }: WrittenRepeat): boolean {
  const allowsComments = later.file.path.endsWith(".json") && block && block.type !== "locals";
  return allowsComments === true && writtenKey(later.key) === "//";
}

function describeWritten(repeat: WrittenRepeat, { module, scope }: TextContext): RepeatFinding {
  const { attribute, block } = repeat;
  const { path } = attribute.file;
  const isInType =
    block?.type === "variable" && attribute.name === "type" && repeat.path.at(-1) === "object()";
  const file = isVariableFile(path) ? path.replace(`${module.folder}/`, "") : "";
  const address = `${block ? blockAddress(block) : file}.${attribute.name}`;
  return describeRepeat(
    repeat,
    address,
    { scope, module },
    refusalOf(isInType, path.endsWith(".json")),
  );
}

export function writtenRepeats(context: TextContext): RepeatFinding[] {
  return context.files.flatMap((file) =>
    withinLimit(repeatsInFile(file), context.scope.plan, (it) => [describeWritten(it, context)]),
  );
}

const repeatsByTree = new WeakMap<Expression, Repeat[]>();

/** The repeats in what `jsondecode` and `yamldecode` are given. */
export function* decodedRepeats(plan: Plan): Iterable<RepeatFinding> {
  // Evaluating the plan's expressions is what fills `plan.decoded`.
  sweptScopes(plan);
  for (const { tree, call, template } of plan.decoded.values()) {
    if (call.file.remote !== undefined) continue;
    const isFile = tree.file.remote === undefined;
    const address = isFile ? tree.file.path : "decoded text";
    const repeats = memo(repeatsByTree, tree, () =>
      repeatsIn(tree, true).filter(({ later }) => !COMMENT_KEY.test(writtenKey(later.key) ?? "")),
    );
    const describe = (repeat: Repeat): RepeatFinding[] => {
      const finding = describeRepeat(repeat, address, { scope: plan.root });
      if (repeat.later.merged && finding.severity !== "error") return [];
      return [isFile ? inDataFile(finding, call) : inComputedText(finding, repeat, call, template)];
    };
    yield* withinLimit(repeats, plan, describe, isFile ? undefined : call);
  }
}

function inDataFile(finding: RepeatFinding, call: Span): RepeatFinding {
  return {
    ...finding,
    trace: [{ span: call, note: "the file is decoded here" }, ...finding.trace],
  };
}

/** Computed text is in no file, so the finding moves to its template or the decoding call. */
function inComputedText(
  finding: RepeatFinding,
  repeat: Repeat,
  call: Span,
  template: Span | undefined,
): RepeatFinding {
  const earlier = template && placeInTemplate(repeat.earlier.key, template);
  const later = template && placeInTemplate(repeat.later.key, template);
  const moved = { ...finding, culprit: call, evidence: undefined };
  if (!earlier || !later) return { ...moved, span: call, trace: [] };
  const steps = finding.trace.map((step, at) => ({ ...step, span: at === 0 ? earlier : later }));
  const trace = [{ span: call, note: "the text is decoded here" }, ...steps];
  return { ...moved, span: later, trace };
}

/** Where a rendered key stands in its template, if its spelling occurs as often in both. */
function placeInTemplate(key: Span, template: Span): Span | undefined {
  if (template.file.remote !== undefined) return undefined;
  const spelling = textOf(key);
  const templateParts = textOf(template).split(spelling);
  if (key.file.text.split(spelling).length !== templateParts.length) return undefined;
  const partsBefore = key.file.text.slice(0, key.start).split(spelling).length;
  const start = template.start + templateParts.slice(0, partsBefore).join(spelling).length;
  return { file: template.file, start, end: start + spelling.length };
}
