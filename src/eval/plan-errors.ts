// Evaluates everything that Terraform evaluates in a plan, and gathers the errors that are certain.
import { isProviderUsed } from "../config/provider-use.ts";
import { contains } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import type { Attribute, Block } from "../syntax/ast.ts";
import { allAttributes, attributeNamed } from "../syntax/walk.ts";
import { allErrors, isCertain } from "../value/fault.ts";
import type { ErrorValue } from "../value/value.ts";
import { BodyCheck, type ExpandedBlocks } from "./body-check.ts";
import { cannotFail } from "./fallible-parts.ts";
import { Plan } from "./plan.ts";
import { repeatingAttribute } from "./resources/expansion.ts";
import type { Scope } from "./scope.ts";
import { scopesInFocus } from "./sweep.ts";
import { validBlocksOf, type ValidBlocks } from "./valid-blocks.ts";
import { mayFailOnlyInValidation } from "./validation-risks.ts";

/** An error, with the module instance and the top-level block that it happened in. */
export interface PlanError {
  readonly error: ErrorValue;
  readonly scope: Scope;
  readonly block: Block;
  /** It is undefined if a variable's value, and no expression, is at fault. */
  readonly attribute: Attribute | undefined;
}

export interface PlanErrors {
  /** One for each place under each module call. */
  readonly errors: readonly PlanError[];
  /** One instance of the root and of each module call, even of a call that has none. */
  readonly validatedScopes: readonly Scope[];
  readonly expanded: ExpandedBlocks;
}

const HAS_INSTANCES = new Set(["resource", "data", "ephemeral", "output", "module", "import"]);

export const errorsIn = (plan: Plan): PlanErrors => plan.answer(findErrors);

/**
 * Terraform first validates each block once, with no values for variables and resources. A block
 * that the plan evaluates is validated only where that may add an error.
 */
function findErrors({ inputs }: Plan): PlanErrors {
  const search = new ErrorSearch();
  const plan = new Plan({ ...inputs, certainOnly: true });
  const validation = new Plan({ ...plan.inputs, isValidation: true, skip: () => undefined });
  const evaluated = new Map<string, Set<Block>>();
  for (const scope of scopesInFocus(plan).filter(hasCertainCallers)) {
    const blocks = memo(evaluated, scope.path, () => new Set());
    for (const block of scope.module.blocks) if (search.check(block, scope)) blocks.add(block);
  }
  const validatedScopes = scopesInFocus(validation);
  for (const scope of validatedScopes) {
    const blocks = evaluated.get(scope.path);
    const validBlocksFor = validBlocksOf(scope);
    for (const block of scope.module.blocks)
      if (!blocks?.has(block) || mayFailOnlyInValidation(block, scope))
        search.validate(block, scope, validBlocksFor(block));
  }
  return { errors: [...search.errors.values()], validatedScopes, expanded: search.expanded };
}

/** OpenTofu's validation passes over a resource's `for_each` that fails. */
function reportsErrorsIn(repeater: Attribute, block: Block, { plan }: Scope): boolean {
  const { isValidation, configuration } = plan.inputs;
  if (!isValidation || repeater.name !== "for_each" || block.type === "module") return true;
  return configuration.tool.name !== "opentofu";
}

function hasCertainInstances(block: Block, scope: Scope): boolean {
  return scope.expansion(block).repetition?.value.kind !== "opaque";
}

function hasCertainCallers({ callers }: Scope): boolean {
  return callers.every(({ call, scope }) => hasCertainInstances(call.block, scope));
}

class ErrorSearch {
  readonly errors = new Map<string, PlanError>();
  readonly expanded: ExpandedBlocks = new Map();

  /** Checks a block unless it is in `valid`, and puts it there if all of it passes. */
  validate(block: Block, scope: Scope, valid: ValidBlocks): void {
    let expanded = valid.get(block);
    if (!expanded) {
      const own = new ErrorSearch();
      own.check(block, scope);
      for (const [place, error] of own.errors) memo(this.errors, place, () => error);
      const parts = block.type === "locals" ? block.attributes : [block];
      const isWhole = parts.every((part) => scope.plan.isInFocus(part));
      expanded = own.expanded;
      if (isWhole && own.errors.size === 0) valid.set(block, expanded);
    }
    for (const [content, certainty] of expanded) this.expanded.set(content, certainty);
  }

  /** Evaluates one top-level block. Returns false if it has no instance to evaluate. */
  check(block: Block, scope: Scope): boolean {
    const { plan } = scope;
    if (block.type === "locals") {
      for (const local of block.attributes) this.#checkLocal(local, block, scope);
      return true;
    }
    if (!plan.isInFocus(block)) return true;
    if (block.type === "variable") {
      this.#checkVariable(block, scope);
      return true;
    }
    const isEvaluated =
      block.type === "provider"
        ? isProviderUsed(block, scope.module, plan.inputs.configuration)
        : HAS_INSTANCES.has(block.type);
    return !isEvaluated || this.#checkInstances(block, scope);
  }

  #checkLocal(local: Attribute, block: Block, scope: Scope): void {
    const isOverridden = scope.module.locals.get(local.name) !== local;
    if (isOverridden || !scope.plan.isInFocus(local)) return;
    if (cannotFail(local.value, scope.module)) return;
    scope.local(local.name);
    this.#add(scope.errors.get(local), scope, block);
  }

  #checkVariable(block: Block, scope: Scope): void {
    const [name = ""] = block.labels;
    scope.variable(name);
    const error = scope.errors.get(block);
    const { caller } = scope;
    const argument = caller && attributeNamed(caller.call.block, name);
    if (caller && argument && error?.node && contains(argument, error.node))
      this.#add(error, caller.scope, caller.call.block);
    else this.#add(error, scope, block);
  }

  #checkInstances(block: Block, scope: Scope): boolean {
    const { instances } = scope.expansion(block);
    const repeater = repeatingAttribute(block);
    if (repeater && reportsErrorsIn(repeater, block, scope))
      this.#add(scope.errors.get(repeater), scope, block);
    if (!scope.plan.inputs.isValidation && !hasCertainInstances(block, scope)) return false;
    if (instances.length === 0) return false;
    const body = new BodyCheck(block, scope, this.expanded);
    for (const instance of instances)
      for (const error of body.errorsOf(instance)) this.#add(error, scope, block);
    return true;
  }

  #add(found: ErrorValue | undefined, scope: Scope, block: Block): void {
    if (!found) return;
    for (const error of allErrors(found).filter(isCertain)) {
      const { fault, node } = error;
      const span = fault.kind === "falseCondition" ? fault.condition : node;
      const { file, start, end } = span ?? block;
      memo(this.errors, `${scope.path} ${file.path} ${start} ${end}`, () => {
        const attribute = span && allAttributes(block).find((it) => contains(it, span));
        return { error, scope, block, attribute };
      });
    }
  }
}
