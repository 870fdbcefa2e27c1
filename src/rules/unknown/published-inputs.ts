// Finds a `count` or `for_each` in a published module that fails if a caller passes the id or ARN
// of a new resource. The module's examples seldom do, so no plan in the repository shows it.

import { headerOf, type Module } from "../../config/module.ts";
import { referencesIn, withLocals } from "../../config/references.ts";
import { Budget } from "../../eval/budget.ts";
import { Plan } from "../../eval/plan.ts";
import { repeatingAttribute } from "../../eval/resources/expansion.ts";
import type { Scope } from "../../eval/scope.ts";
import { constraintOf } from "../../eval/type-constraint.ts";
import { memo } from "../../support/memo.ts";
import { code, term } from "../../support/wording.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { chainsOf } from "../../value/cause.ts";
import { ANY, isMappingType, STRING } from "../../value/type.ts";
import { causeOf, unknown } from "../../value/unknown.ts";
import { object, tuple, type Value } from "../../value/value.ts";
import { blockAddress, onlyWhen } from "../places.ts";
import { failuresIn, type Failure } from "../repeated-blocks.ts";
import type { RuleFinding, TextContext } from "../rule.ts";
import { namesComputedId } from "./id-names.ts";
import { traceOf } from "./trace.ts";

interface IdInput {
  readonly name: string;
  readonly declaration: Block;
  readonly isList: boolean;
}

export function* findInputsThatMustBeKnown(context: TextContext): Iterable<RuleFinding<never>> {
  if (!context.isPublished) return;
  const { module, scope } = context;
  const reported = new Set<Block>();
  for (const [name, blocks] of blocksByInput(module)) {
    const declaration = module.variables.get(name);
    if (!declaration) continue;
    const input = { name, declaration, isList: name.endsWith("s") };
    for (const failure of failuresIn(planWithNewId(module, input, blocks, scope))) {
      const [{ block, repetition }] = failure.sites;
      if (repetition.verdict.kind !== "unknown" || reported.has(block)) continue;
      reported.add(block);
      yield* describe(failure, input);
    }
  }
}

/** The names of the variables that an expression reads, itself or through locals. */
function variablesBehind(expression: Expression, module: Module): string[] {
  return withLocals(expression, module)
    .flatMap(referencesIn)
    .filter(({ address }) => address.startsWith("var."))
    .map(({ address }) => address.slice("var.".length));
}

/** For each input that takes an id or an ARN, the blocks whose instances are worked out from it. */
function blocksByInput(module: Module): Map<string, Set<Block>> {
  const blocks = new Map<string, Set<Block>>();
  for (const block of module.blocks) {
    const isRepeatable = block.type !== "locals";
    const attribute = isRepeatable ? repeatingAttribute(block) : undefined;
    for (const name of attribute ? variablesBehind(attribute.value, module) : []) {
      if (namesComputedId(name)) memo(blocks, name, () => new Set()).add(block);
    }
  }
  return blocks;
}

/** What a caller passes who has yet to create the resources. */
function newIds({ name, declaration, isList }: IdInput, scope: Scope): Value {
  const span = headerOf(declaration);
  const source = {
    kind: "computed",
    span,
    subject: `var.${name}`,
    attribute: "",
    module: "",
  } as const;
  const newId = (): Value => unknown(STRING, source);
  if (!isList) return newId();
  const written = attributeNamed(declaration, "type");
  const type = written ? constraintOf(written.value, scope.context).type : ANY;
  if (isMappingType(type)) return object(new Map([["first", newId()]]));
  return type.kind === "any" ? tuple([newId()]) : tuple([newId(), newId()]);
}

/** Plans the module by itself. Every other input is opaque, since a caller may set it. */
function planWithNewId(module: Module, input: IdInput, focus: Set<Block>, scope: Scope): Plan {
  const { inputs } = scope.plan;
  const given = { kind: "value", value: newIds(input, scope), span: input.declaration } as const;
  const layer = { assignments: new Map([[input.name, given]]), isIncomplete: true };
  return new Plan({
    ...inputs,
    configuration: { ...inputs.configuration, root: module, modules: [module], targets: new Map() },
    deployment: { name: "", layers: [layer] },
    budget: new Budget(),
    actionOf: () => "kept",
    focus,
    // What this made-up caller cannot evaluate says nothing of the repository's own plans.
    skip: () => undefined,
  });
}

function adviceFor({ name, isList }: IdInput, isForEach: boolean): string {
  const variable = `var.${name}`;
  if (isList && isForEach)
    return (
      `Take a ${term("map(string)")} whose keys the caller writes, and loop over it unfiltered: ` +
      `${code(`for_each = ${variable}`)}.`
    );
  if (isList)
    return (
      `Take a ${term("list(string)")}, and count it as it is given: ` +
      `${code(`count = length(${variable})`)}.`
    );
  const [, owner = "target", field = name] = /^(.+)_(id|arn)$/.exec(name) ?? [];
  const repetition = isForEach
    ? `for_each = var.${owner} == null ? {} : { this = var.${owner} }`
    : `count = var.${owner} == null ? 0 : 1`;
  return (
    `Decide with a boolean input. Or take the value in an object, which is known not to be null: ` +
    `declare ${code(`variable "${owner}"`)} with ` +
    `${code(`type = object({ ${field} = string })`)} and ${term("default = null")}, ` +
    `and write ${code(repetition, 200)}.`
  );
}

function describe({ sites: [site], conditions }: Failure, input: IdInput): RuleFinding<never>[] {
  const { mode, attribute, value } = site.repetition;
  const variable = `var.${input.name}`;
  const chain = chainsOf(causeOf([value])).find(({ source }) => source.subject === variable);
  if (!chain) return [];
  const last = { span: attribute, note: `${term(mode)} needs it during the plan` };
  const [, ...steps] = traceOf(chain, last);
  const culprit = chain.source.span;
  return [
    {
      rule: mode === "for_each" ? "unknown-for-each" : "unknown-count",
      severity: "notice",
      span: attribute,
      title: `This ${term(mode)} will fail for a caller who passes a new resource's value`,
      explanation:
        `It depends on ${code(variable)}. An id or ARN is unknown until its resource exists, so ` +
        `a caller who creates that resource in the same plan cannot plan.${onlyWhen(conditions)}`,
      advice: adviceFor(input, mode === "for_each"),
      trace: [{ span: culprit, note: `a caller sets ${code(variable)}` }, ...steps],
      address: blockAddress(site.block),
      causes: [variable],
      culprit,
    },
  ];
}
