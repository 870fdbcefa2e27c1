// Evaluates the arguments, nested blocks and conditions of one block, for their errors alone.
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { allAttributes, attributeNamed, walk } from "../syntax/walk.ts";
import { nullUsed } from "../value/fault.ts";
import { object, type ErrorValue, type Value } from "../value/value.ts";
import { checksIn, errorOfCheck } from "./conditions.ts";
import { bind, type Context } from "./context.ts";
import { pairsOf } from "./expressions/elements.ts";
import { evaluate } from "./expressions/evaluate.ts";
import {
  fallibleBodyOf,
  type FallibleBody,
  type FallibleDynamic,
  type FalliblePart,
} from "./fallible-body.ts";
import { cannotFail } from "./fallible-parts.ts";
import { iterationContext } from "./resources/body.ts";
import type { Instance } from "./resources/expansion.ts";
import type { Scope } from "./scope.ts";

/** The `content` blocks that the plan makes at least one block from, or may do. */
export type ExpandedBlocks = Map<Block, "certainly" | "possibly">;

export class BodyCheck {
  readonly #body: FallibleBody;
  /** The parts that no later instance need evaluate. */
  readonly #passed = new Set<FalliblePart>();
  #errors: ErrorValue[] = [];

  constructor(
    private readonly block: Block,
    private readonly scope: Scope,
    private readonly expanded: ExpandedBlocks,
  ) {
    const body = fallibleBodyOf(block, scope.module);
    const variables = this.#variablesOfCallee();
    this.#body = variables
      ? { ...body, parts: body.parts.filter(({ attribute }) => !variables.has(attribute.name)) }
      : body;
  }

  /** As in Terraform, each stage runs only if those before it passed. */
  errorsOf(instance: Instance): ErrorValue[] {
    const { block, scope } = this;
    const context = { scope, instance, bindings: undefined };
    this.#errors = [];
    this.#checkConditions("precondition", () => context);
    if (this.#errors.length > 0) return this.#errors;
    if (block.type === "output") this.#checkOutput();
    this.#checkBody(this.#body, context);
    if (this.#errors.length === 0)
      this.#checkConditions("postcondition", (check) => this.#withSelf(check, instance));
    return this.#errors;
  }

  /** The arguments for these are evaluated as the variables of the called module. */
  #variablesOfCallee(): ReadonlyMap<string, Block> | undefined {
    const { block, scope } = this;
    const call = block.type === "module" && scope.module.calls.get(block.labels[0] ?? "");
    const target = call && scope.plan.inputs.configuration.targets.get(call);
    return typeof target === "object" ? target.variables : undefined;
  }

  #checkOutput(): void {
    const value = attributeNamed(this.block, "value");
    if (!value || cannotFail(value.value, this.scope.module)) return;
    this.scope.output(this.block.labels[0] ?? "");
    const error = this.scope.errors.get(value);
    if (error) this.#errors.push(error);
  }

  #checkConditions(
    type: "precondition" | "postcondition",
    contextFor: (check: Block) => Context,
  ): void {
    const { isValidation } = this.scope.plan.inputs;
    for (const check of checksIn(this.block, type)) {
      const error = this.scope.attempt(check, () => errorOfCheck(check, contextFor(check)));
      // Validation evaluates a condition, but does not mind if it is false.
      if (error && !(isValidation && error.fault.kind === "falseCondition"))
        this.#errors.push(error);
    }
  }

  /** A whole resource is opaque, so `self` gets just the attributes that are read from it. */
  #withSelf(check: Block, instance: Instance): Context {
    const { block, scope } = this;
    const context = { scope, instance, bindings: undefined };
    const resource = [...scope.module.resources.values()].find((it) => it.block === block);
    if (!resource) return context;
    const owner = scope.resource(resource, instance);
    const isSelf = (node: Expression): boolean => node.kind === "variable" && node.name === "self";
    const read = new Map<string, Value>();
    let wholeUses = 0;
    for (const { value } of allAttributes(check)) {
      walk(value, (node) => {
        if (isSelf(node)) wholeUses++;
        if (node.kind !== "attribute" || !isSelf(node.source)) return;
        wholeUses--;
        read.set(node.name, owner.attribute(node.name));
      });
    }
    return bind(context, "self", wholeUses > 0 ? owner.whole() : object(read));
  }

  #checkBody({ parts, dynamics }: FallibleBody, context: Context): void {
    for (const part of parts) this.#checkPart(part, context);
    for (const dynamic of dynamics) this.#checkDynamic(dynamic, context);
  }

  #checkPart(part: FalliblePart, context: Context): void {
    if (this.#passed.has(part)) return;
    const value = this.#valueOf(part.expression, part.attribute, context);
    if (part.isInvariant && value?.kind !== "error") this.#passed.add(part);
  }

  #checkDynamic({ block, forEach, content, body }: FallibleDynamic, context: Context): void {
    const collection = this.#valueOf(forEach.value, forEach, context);
    if (!collection) return;
    if (collection.kind === "null") this.#errors.push(nullUsed("loop", collection, forEach.value));
    const isOpen = collection.kind === "opaque" && !this.scope.plan.inputs.isValidation;
    if (isOpen && !this.expanded.has(content)) this.expanded.set(content, "possibly");
    const pairs = pairsOf(collection);
    if (pairs.length === 0 || !this.scope.admits(pairs.length, forEach)) return;
    this.expanded.set(content, "certainly");
    for (const pair of pairs) this.#checkBody(body, iterationContext(block, pair, context));
  }

  #valueOf(expression: Expression, attribute: Attribute, context: Context): Value | undefined {
    const value = this.scope.attempt(attribute, () => evaluate(expression, context));
    if (value?.kind === "error") this.#errors.push(value);
    return value;
  }
}
