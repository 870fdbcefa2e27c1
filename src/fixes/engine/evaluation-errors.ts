import type { Planner } from "../../analysis/planner.ts";
import { calledBy, declarationsOf, type Declaration } from "../../analysis/reach/declarations.ts";
import { reachedIn, type Reach } from "../../analysis/reach/reach.ts";
import { CALL_ARGUMENTS, type Module } from "../../config/module.ts";
import { referencesInBody } from "../../config/references.ts";
import { repeaters } from "../../eval/dependencies.ts";
import type { Plan } from "../../eval/plan.ts";
import { BodyInstance, bodyOfInstance } from "../../eval/resources/body.ts";
import type { Scope } from "../../eval/scope.ts";
import { scopesInFocus } from "../../eval/sweep.ts";
import { contains, type Span } from "../../source/source-file.ts";
import { attributeNamed, usesName } from "../../syntax/walk.ts";
import { destroyProvisionersIn } from "../edit/references.ts";

/** Arguments that hold addresses. */
const NO_VALUES = new Set(["provider", "providers", "depends_on", "iterator"]);

const nameOf = (span: Span): string => ("name" in span ? String(span.name) : "");

/** What `terraform validate` would refuse, of the things that an edit can bring about. */
function mistakesIn(
  own: Declaration,
  module: Module,
  declared: ReadonlyMap<string, number>,
  root: Planner,
): string[] {
  const { address, block } = own;
  const mistakes = referencesInBody(block)
    .map((reference) => reference.address)
    .filter((name) => {
      if (/^(each|count)\./.test(name))
        return !attributeNamed(block, name.startsWith("each") ? "for_each" : "count");
      return /^(var|local|module|data)\./.test(name) && !declared.has(name);
    });
  if (repeaters(block).some(({ value }) => usesName(value, "each") || usesName(value, "count")))
    mistakes.push("repeats by itself");
  // An override file may give the one that an edit took out of the block.
  if (attributeNamed(block, "count") && attributeNamed(block, "for_each"))
    mistakes.push("repeats in two ways");
  mistakes.push(
    ...destroyProvisionersIn(block)
      .flatMap(referencesInBody)
      .map((it) => it.address)
      .filter((name) => /^(each\.value$|var\.|local\.)/.test(name)),
  );
  if (block.type !== "provider" && block.type !== "import" && declared.get(address) !== 1)
    mistakes.push("declared twice");
  const child = calledBy(own, module, root.configuration);
  if (!child) return mistakes;
  const unexpected = block.attributes
    .map(({ name }) => name)
    .filter((name) => !CALL_ARGUMENTS.has(name) && !child.variables.has(name));
  const missing = [...child.variables].filter(
    ([name, variable]) => !attributeNamed(variable, "default") && !attributeNamed(block, name),
  );
  return [...mistakes, ...unexpected, ...missing.map(([name]) => name)];
}

/** Evaluates every argument. False if a validation or a precondition does not hold. */
function evaluateBody(body: BodyInstance, isTop: boolean): boolean {
  const { type, attributes } = body.block;
  if (type === "validation" || type === "precondition") {
    const condition = body.argument("condition");
    return condition?.kind !== "bool" || condition.value;
  }
  if (type !== "variable" && type !== "lifecycle")
    for (const it of attributes) if (!isTop || !CALL_ARGUMENTS.has(it.name)) body.valueOf(it);
  const types = type === "lifecycle" ? ["precondition"] : [...body.blockTypes, "lifecycle"];
  return !types
    .flatMap((inner) => body.blocks(inner).bodies)
    .map((inner) => evaluateBody(inner, false))
    .includes(false);
}

function evaluateDeclaration(declaration: Declaration, scope: Scope): boolean {
  const { address, block } = declaration;
  const name = address.slice(address.indexOf(".") + 1);
  if (block.type === "locals") {
    scope.local(name);
    return true;
  }
  if (block.type === "variable") scope.variable(name);
  const { instances, repetition } = scope.expansion(block);
  // The arguments of a module that can be read are evaluated as its variables.
  const own = calledBy(declaration, scope.module, scope.plan.inputs.configuration) ? [] : instances;
  const bodies = own.map((instance) => bodyOfInstance(scope, block, instance, address));
  const isRefused =
    repetition?.verdict.kind === "invalid" && repetition.verdict.problem === "other";
  return !bodies.map((body) => evaluateBody(body, true)).includes(false) && !isRefused;
}

export interface EvaluationError {
  readonly module: Module;
  readonly address: string;
  /** Equal for the same breakage in another revision. */
  readonly key: string;
}

/**
 * What is wrong within a reach, beyond what rules look for: evaluation errors, which otherwise only
 * make a value opaque.
 */
export function evaluationErrorsIn(root: Planner, reach: Reach): EvaluationError[] {
  const reached = new Map(
    root.configuration.modules
      .map((module) => [module, reachedIn(module, reach)] as const)
      .filter(([, declarations]) => declarations.length > 0),
  );
  return [
    ...[...reached].flatMap(([module, declarations]) => staticErrorsIn(module, declarations, root)),
    ...planErrorsIn(root.within(reach).fresh(), reached),
  ];
}

function errorAt(module: Module, { address }: Declaration, what: string): EvaluationError {
  return { module, address, key: JSON.stringify([module.remote, module.folder, address, what]) };
}

function staticErrorsIn(
  module: Module,
  declarations: readonly Declaration[],
  root: Planner,
): EvaluationError[] {
  const declared = new Map<string, number>();
  for (const { address } of declarationsOf(module))
    declared.set(address, (declared.get(address) ?? 0) + 1);
  return declarations.flatMap((declaration) =>
    mistakesIn(declaration, module, declared, root).map((it) => errorAt(module, declaration, it)),
  );
}

function planErrorsIn(
  plan: Plan,
  reached: ReadonlyMap<Module, readonly Declaration[]>,
): EvaluationError[] {
  const errors: EvaluationError[] = [];
  const scopes = scopesInFocus(plan).filter(({ module }) => reached.has(module));
  const note = (scope: Scope, declaration: Declaration, what: string): void => {
    errors.push(
      errorAt(scope.module, declaration, `${plan.inputs.deployment.name} ${scope.path} ${what}`),
    );
  };
  for (const scope of scopes)
    for (const declaration of reached.get(scope.module) ?? [])
      if (!evaluateDeclaration(declaration, scope)) note(scope, declaration, "is refused");
  for (const scope of scopes) {
    const declarations = reached.get(scope.module) ?? [];
    // What a rule merely inspects is an expression, and does not count.
    const failures = [...scope.errors.keys()].filter(
      (it) => !("kind" in it) && !NO_VALUES.has(nameOf(it)),
    );
    for (const span of failures) {
      const declaration = declarations.find(({ block }) => contains(block, span));
      if (declaration) note(scope, declaration, `${nameOf(span)} fails`);
    }
  }
  return errors;
}
