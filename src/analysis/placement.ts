// Points a finding at lines that its reader can see and change.
import { headerOf } from "../config/module.ts";
import { repeaters, upstreamOf } from "../eval/dependencies.ts";
import type { Scope } from "../eval/scope.ts";
import { isInRepository, placeIn } from "../rules/places.ts";
import type { RuleFinding, Note } from "../rules/rule.ts";
import { contains, locate, type Span } from "../source/source-file.ts";
import { code, term } from "../support/wording.ts";
import type { Attribute } from "../syntax/ast.ts";

const MOST_UPSTREAM = 2000;

/** The attributes from which a finding's value is worked out, and those that make it exist. */
export function inputsOf(finding: RuleFinding): (readonly [Scope, readonly Attribute[]])[] {
  const { scope, attribute, block } = finding;
  if (!scope || !attribute) return [];
  const owner = block ?? scope.module.blocks.find((it) => contains(it, attribute));
  return [
    [scope, [attribute, ...(owner ? repeaters(owner) : [])]],
    ...scope.callers.map((it) => [it.scope, repeaters(it.call.block)] as const),
  ];
}

/** The first attribute that passes the test, of those that a finding's value is made from. */
function upstream(finding: RuleFinding, test: (span: Span) => boolean): Attribute | undefined {
  let visited = 0;
  for (const [start, attributes] of inputsOf(finding)) {
    for (const dependency of upstreamOf(start, attributes)) {
      const found = dependency.attribute;
      const { module } = dependency.scope;
      // What is in no block is in a variable file.
      if (test(found))
        return { ...found, name: placeIn(module, found).address || `var.${found.name}` };
      if (++visited > MOST_UPSTREAM) return undefined;
    }
  }
  return undefined;
}

/**
 * Moves a finding inside a remote module to the caller's argument, and its steps to the call.
 * Undefined if it has no place.
 */
export function inRepository(finding: RuleFinding, rootSource?: Span): RuleFinding | undefined {
  const call = finding.scope?.callers.findLast((caller) => isInRepository(caller.call.block))?.call
    .block;
  const isRemote = (span: Span): boolean => !isInRepository(span) && span.file.path !== "";
  const where = (span: Span): string =>
    `${code(`${span.file.path}:${locate(span).line}`)} of ${code(span.file.remote ?? "")}`;
  let { span, trace, explanation } = finding;
  if (!isInRepository(span)) {
    const source = call ? headerOf(call) : rootSource;
    if (!source) return undefined;
    const isInput = (it: Span): boolean => (call ? contains(call, it) : isInRepository(it));
    const argument =
      trace.findLast((step) => isInput(step.span))?.span ?? upstream(finding, isInput);
    if (isRemote(span))
      explanation = `The fault shows inside the module, at ${where(span)}. ${explanation}`;
    span = argument ?? source;
  }
  trace = trace.flatMap((step, at): Note[] => {
    if (!isRemote(step.span)) return isInRepository(step.span) ? [step] : [];
    const nearest = trace.slice(at).find((it) => isInRepository(it.span))?.span ?? span;
    return [{ span: nearest, note: `at ${where(step.span)}: ${step.note}` }];
  });
  return { ...finding, span, trace, explanation };
}

/** Findings that one edit caused share it as their culprit, however each came from it. */
export function blamingEdit(finding: RuleFinding, isEdited: (span: Span) => boolean): RuleFinding {
  if (!finding.culprit || isEdited(finding.culprit)) return finding;
  return { ...finding, culprit: upstream(finding, isEdited)?.value ?? finding.culprit };
}

/** Starts the trace at the edit that brought the finding about, unless that is its own line. */
export function withEdit(finding: RuleFinding, isEdited: (span: Span) => boolean): RuleFinding {
  const { span, trace } = finding;
  const edited = trace.find((step) => isEdited(step.span) && !contains(step.span, span));
  if (edited && edited === trace[0]) return finding;
  if (edited) return startingAt(edited.span, "this change leads to it", finding);
  if ([finding, ...trace].some((it) => isEdited(it.span))) return finding;

  const versions = finding.scope?.callers.flatMap(({ call }) =>
    call.block.attributes.filter(({ name }) => name === "source" || name === "version"),
  );
  const edit = upstream(finding, isEdited) ?? versions?.find(isEdited);
  if (!edit) return finding;
  return startingAt(edit, `this change to ${term(edit.name)} leads to it`, finding);
}

function startingAt(span: Span, note: string, finding: RuleFinding): RuleFinding {
  return { ...finding, trace: [{ span, note }, ...finding.trace] };
}
