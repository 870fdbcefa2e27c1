import { DEEPEST_CALL } from "../config/loader.ts";
import type { Module, ModuleCall, Resource } from "../config/module.ts";
import { memo } from "../support/memo.ts";
import type { Span } from "../source/source-file.ts";
import { code } from "../support/wording.ts";
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { attributeNamed } from "../syntax/walk.ts";
import { FileRefused, LimitExceeded } from "../value/limits.ts";
import { unevaluated } from "../value/opaque.ts";
import { ANY } from "../value/type.ts";
import { passedThrough } from "../value/unknown.ts";
import { hasOpaque, withMarks, type ErrorValue, type Value } from "../value/value.ts";
import { MOST_INSTANCES, MOST_MODULE_INSTANCES } from "./budget.ts";
import type { Context } from "./context.ts";
import type { Dialect } from "./dialect.ts";
import { expand, type Expansion, type Instance } from "./resources/expansion.ts";
import { evaluate, evaluateWithoutEvents } from "./expressions/evaluate.ts";
import type { EvalEvent } from "./eval-event.ts";
import type { Plan } from "./plan.ts";
import { ResourceInstance } from "./resources/resource-instance.ts";
import { declaredMarks, variableValue } from "./variable.ts";

export interface Caller {
  readonly scope: Scope;
  readonly call: ModuleCall;
  readonly instance: Instance;
}

const UNDER_WAY = Symbol("under way");
/** Memoised values. One that is still being evaluated is marked, so that a cycle can be seen. */
export type Cells<Key> = Map<Key, Value | typeof UNDER_WAY>;

/** One instance of a module. Each of its values is worked out when first asked for, and once. */
export class Scope {
  /** `module.a["x"].`, with the dot; empty for the root. */
  readonly prefix: string;
  /** The module's address without instance keys. */
  readonly path: string;
  readonly calls: readonly ModuleCall[];
  readonly context: Context = { scope: this, instance: undefined, bindings: undefined };
  readonly events: EvalEvent[] = [];
  /** The arguments and variables whose evaluation ended in an error. */
  readonly errors = new Map<Span, ErrorValue>();
  readonly #expansions = new Map<Block, Expansion>();
  readonly #cells: Cells<Span> = new Map();
  readonly #children = new Map<Instance, Scope | undefined>();
  readonly #resources = new Map<Resource, Map<Instance, ResourceInstance>>();

  constructor(
    readonly plan: Plan,
    readonly module: Module,
    readonly caller: Caller | undefined,
    readonly dialect?: Dialect,
  ) {
    this.prefix = caller
      ? `${caller.scope.prefix}${caller.call.address}${caller.instance.suffix}.`
      : "";
    this.calls = caller ? [...caller.scope.calls, caller.call] : [];
    this.path = this.calls.map((call) => call.address).join(".");
    plan.scopes.set(this.prefix, this);
  }

  /** This scope and those of its callers. */
  get withCallers(): Scope[] {
    return [this, ...this.callers.map(({ scope }) => scope)];
  }

  variable(name: string): Value {
    const block = this.module.variables.get(name);
    if (!block) return this.undeclared(`var.${name}`);
    return (
      this.#done(block) ?? this.#named(block, `var.${name}`, () => variableValue(this, name, block))
    );
  }

  local(name: string): Value {
    const attribute = this.module.locals.get(name);
    if (!attribute) return this.undeclared(`local.${name}`);
    return (
      this.#done(attribute) ??
      this.#named(attribute, `local.${name}`, () =>
        passedThrough(evaluate(attribute.value, this.context), "local", attribute, `local.${name}`),
      )
    );
  }

  output(name: string): Value {
    const block = this.module.outputs.get(name);
    const attribute = block && attributeNamed(block, "value");
    if (!attribute) return this.undeclared(`output.${name}`);
    return this.#named(attribute, `output.${name}`, () => {
      const value = withMarks(evaluate(attribute.value, this.context), declaredMarks(block));
      return passedThrough(
        value,
        "output",
        attribute,
        `${this.caller?.call.address ?? "output"}.${name}`,
      );
    });
  }

  /** The value of an argument that no instance has a part in, such as `count`. */
  argument(attribute: Attribute): Value {
    return this.#named(attribute, `${attribute.name}@${attribute.start}`, () =>
      evaluate(attribute.value, this.context),
    );
  }

  /** A name with no declaration is opaque, since it may be in a file that could not be read. */
  undeclared(address: string): Value {
    return unevaluated(ANY, this.prefix + address);
  }

  /** Whether the plan has room for so many more instances or dynamic blocks. */
  admits(count: number, span: Span): boolean {
    const fits = this.plan.instanceCount + count <= MOST_INSTANCES;
    if (fits) this.plan.instanceCount += count;
    else
      this.plan.inputs.skip(
        span,
        `the root would have more than ${MOST_INSTANCES} instances and dynamic blocks`,
        true,
      );
    return fits;
  }

  expansion(block: Block): Expansion {
    return memo(this.#expansions, block, () => expand(block, this));
  }

  /** Undefined if the module cannot be read. */
  child(call: ModuleCall, instance: Instance): Scope | undefined {
    if (this.#children.has(instance)) return this.#children.get(instance);
    const { configuration, skip } = this.plan.inputs;
    const target = configuration.targets.get(call);
    const refusal = typeof target === "object" ? this.#refusalOf(target) : target;
    const isLimit = typeof target === "object" && this.plan.scopes.size >= MOST_MODULE_INSTANCES;
    if (refusal !== undefined)
      skip(call.block, `${code(call.address)} is opaque: ${refusal}`, isLimit);
    const child =
      typeof target === "object" && refusal === undefined
        ? new Scope(this.plan, target, { scope: this, call, instance })
        : undefined;
    this.#children.set(instance, child);
    return child;
  }

  children(call: ModuleCall): Scope[] {
    return this.expansion(call.block).instances.flatMap(
      (instance) => this.child(call, instance) ?? [],
    );
  }

  resource(resource: Resource, instance: Instance): ResourceInstance {
    return memo(
      memo(this.#resources, resource, () => new Map()),
      instance,
      () => new ResourceInstance(this, resource, instance),
    );
  }

  instancesOf(resource: Resource): ResourceInstance[] {
    return this.expansion(resource.block).instances.map((instance) =>
      this.resource(resource, instance),
    );
  }

  /** The calls that lead here, outermost first. */
  get callers(): readonly Caller[] {
    return this.caller ? [...this.caller.scope.callers, this.caller] : [];
  }

  /**
   * Memoises one value. An error, a cycle or a limit stops here, and what depends on the value sees
   * it as opaque.
   */
  cell<Key>(cells: Cells<Key>, key: Key, span: Span, name: string, compute: () => Value): Value {
    const known = cells.get(key);
    if (known !== undefined && known !== UNDER_WAY) return known;
    if (known) {
      this.plan.inputs.skip(span, "its value depends on itself");
      return this.undeclared(name);
    }
    cells.set(key, UNDER_WAY);
    let value = this.attempt(span, compute);
    if (value?.kind === "error") this.errors.set(span, value);
    if (!value || value.kind === "error") value = this.undeclared(name);
    cells.set(key, value);
    return value;
  }

  /** Does one piece of evaluation within the limits. Undefined if it is skipped. */
  attempt<Result>(span: Span, compute: () => Result): Result | undefined {
    const { pendingEvents, inputs } = this.plan;
    const firstEvent = pendingEvents.length;
    try {
      return inputs.budget.separately(compute);
    } catch (error) {
      // A value can be nested deeper than any one expression, and overflow the stack.
      if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
      inputs.skip(
        span,
        error instanceof LimitExceeded
          ? error.message
          : "its value is too large or too deeply nested",
        !(error instanceof FileRefused),
      );
      return undefined;
    } finally {
      if (pendingEvents.length > firstEvent) this.adopt(pendingEvents.splice(firstEvent));
    }
  }

  /** Takes over the events of a finished value that is written in this module. */
  adopt(events: readonly EvalEvent[]): void {
    for (const event of events) {
      if (event.kind === "unread") this.plan.inputs.skip(event.node, event.reason);
      else this.events.push(event);
    }
  }

  /**
   * Evaluates for a rule's own purposes: nothing is remembered, and nothing met on the way counts.
   */
  inspect(expression: Expression, context = this.context): Value {
    return this.cell(new Map(), expression, expression, `@${expression.start}`, () =>
      evaluateWithoutEvents(expression, context),
    );
  }

  #done(span: Span): Value | undefined {
    const value = this.#cells.get(span);
    return value === UNDER_WAY ? undefined : value;
  }

  #named(span: Span, name: string, compute: () => Value): Value {
    return this.cell(
      this.#cells,
      span,
      span,
      name,
      () => this.#withoutAssumptions(span) ?? compute(),
    );
  }

  /** A value with nothing opaque in it is the same under any assumption. */
  #withoutAssumptions(span: Span): Value | undefined {
    for (let plan = this.plan.parent; plan; plan = plan.parent) {
      const sameScope = plan.scopes.get(this.prefix);
      const value = sameScope && sameScope.#done(span);
      if (value && !hasOpaque(value)) return value;
    }
    return undefined;
  }

  #refusalOf(target: Module): string | undefined {
    if (this.module === target || this.callers.some(({ scope }) => scope.module === target))
      return "it calls itself";
    if (this.calls.length >= DEEPEST_CALL)
      return `modules are nested more than ${DEEPEST_CALL} deep`;
    return this.plan.scopes.size >= MOST_MODULE_INSTANCES
      ? `the root has more than ${MOST_MODULE_INSTANCES} module instances`
      : undefined;
  }
}
