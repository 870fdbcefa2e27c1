// Evaluates all of a root under watch. Any use of a value can make it a secret, and rules evaluate
// only what they need.
import type { Planner } from "../analysis/planner.ts";
import { UNEVALUATED } from "../analysis/reach/declarations.ts";
import { reachBetween } from "../analysis/reach/difference.ts";
import { readsFiles } from "../analysis/reach/file-readers.ts";
import { intersectionOf, type Reach } from "../analysis/reach/reach.ts";
import type { Pair } from "../analysis/unplanned-workspaces.ts";
import { nestedType } from "../config/overrides.ts";
import { Plan, type Focus, type PlanInputs } from "../eval/plan.ts";
import { bodyOfInstance, META_ARGUMENTS, type BodyInstance } from "../eval/resources/body.ts";
import type { Instance } from "../eval/resources/expansion.ts";
import type { Scope } from "../eval/scope.ts";
import { scopesInFocus } from "../eval/sweep.ts";
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { attributeNamed, someExpression } from "../syntax/walk.ts";
import { object } from "../value/value.ts";
import { scopeOf } from "./definitions.ts";
import { isValueKey } from "./names.ts";
import type { Recording } from "./recording.ts";
import { usesOf, type WrittenText } from "./written-text.ts";

/** A plan holds all of its values, and a root may have hundreds of deployments. */
const MOST_PLANS_KEPT = 8;

const ANY_INSTANCE: Instance = { suffix: "[*]", key: undefined, value: undefined };
const IN_REFERENCE = new Set<Expression["kind"]>([
  "variable",
  "attribute",
  "index",
  "splat",
  "splatItem",
  "wrapped",
  "literal",
]);

export class RootSweep {
  readonly #kept: Plan[] = [];

  constructor(private readonly recording: Recording) {}

  /** The search for plan errors evaluates most of a deployment, so the sweep can go on in its plan. */
  offer(plan: Plan): void {
    const { certainOnly, isValidation, opaqueInputs } = plan.inputs;
    if (!certainOnly || isValidation || opaqueInputs !== "none" || plan.parent) return;
    if (this.#kept.length < MOST_PLANS_KEPT) this.#kept.push(plan);
  }

  /**
   * Takes the first deployment whole, and of each other only what differs from one that it took.
   * Given a `text`, it takes only the uses of that.
   */
  run(pairs: readonly Pair[], text: WrittenText | undefined): void {
    const heads = pairs.map(({ planner }) => planner);
    const formers = pairs.flatMap(({ before }) => before ?? []);
    const [first, ...others] = heads;
    if (!first) return;
    const uses = text && usesOf(text, [...heads, ...formers]);
    const sweepPart = (planner: Planner, reach: Reach): void =>
      this.#sweepPart(planner, uses ? intersectionOf(uses, reach) : reach);
    this.#sweepAndValidate(this.#planOf(first, uses));
    for (const planner of others) sweepPart(planner, reachBetween(planner, first));

    const [former, ...otherFormers] = formers;
    if (!former) return;
    sweepPart(former, reachBetween(former, first, readsFiles));
    for (const planner of otherFormers) sweepPart(planner, reachBetween(planner, former));
  }

  #planOf(planner: Planner, reach: Reach | undefined): Plan {
    const wanted = planner.within(reach).fresh().inputs;
    const kept = this.#kept.find(({ inputs }) => covers(inputs, wanted));
    return kept ?? new Plan({ ...wanted, skip: () => undefined });
  }

  #sweepPart(planner: Planner, reach: Reach): void {
    for (const scope of scopesInFocus(this.#planOf(planner, reach))) this.#sweepScope(scope);
  }

  /** What has no instance may still read a file or spell out a secret, so it is swept as validated. */
  #sweepAndValidate(plan: Plan): void {
    const swept = new Set(scopesInFocus(plan).flatMap((scope) => this.#sweepScope(scope)));
    const validation = new Plan({ ...plan.inputs, isValidation: true, skip: () => undefined });
    for (const module of plan.inputs.configuration.modules) {
      const scope = scopeOf(module, validation);
      for (const block of module.blocks)
        if (plan.isInFocus(block) && !swept.has(block))
          this.#sweepBlock(block, scope, ANY_INSTANCE);
    }
  }

  /** Returns the blocks that have an instance. */
  #sweepScope(scope: Scope): Block[] {
    const swept: Block[] = [];
    for (const block of scope.module.blocks) {
      if (!scope.plan.isInFocus(block)) continue;
      // A local may be called `count`.
      const instances = block.type === "locals" ? [ANY_INSTANCE] : scope.expansion(block).instances;
      for (const instance of instances) this.#sweepBlock(block, scope, instance);
      if (instances.length > 0) swept.push(block);
    }
    return swept;
  }

  #sweepBlock(block: Block, scope: Scope, instance: Instance): void {
    const [name = ""] = block.labels;
    switch (block.type) {
      case "variable":
        scope.variable(name);
        sweepMessages(block, scope);
        break;
      case "output":
        if (block.attributes.some(isComputed)) scope.output(name);
        sweepMessages(block, scope);
        break;
      case "locals":
        for (const local of block.attributes)
          if (scope.plan.isInFocus(local)) scope.local(local.name);
        break;
      default:
        if (!UNEVALUATED.has(block.type))
          this.#sweepBody(bodyOfInstance(scope, block, instance, block.labels.join(".")));
    }
  }

  #sweepBody(body: BodyInstance): void {
    const attributes = body.block.attributes.filter(({ name }) => !META_ARGUMENTS.has(name));
    for (const attribute of attributes) if (isComputed(attribute)) body.valueOf(attribute);
    // Another argument may give a secret's name to the one that is called `value`.
    if (attributes.some(({ name }) => isValueKey(name)))
      this.recording.add(object(new Map(attributes.map((it) => [it.name, body.valueOf(it)]))));
    for (const type of new Set(body.block.blocks.map(nestedType))) {
      const { bodies, possible } = body.blocks(type);
      for (const inner of [...bodies, ...possible]) this.#sweepBody(inner);
    }
  }
}

/** A check's condition gives only a boolean, but its message may spell out a secret. */
function sweepMessages({ blocks }: Block, scope: Scope): void {
  for (const check of blocks) {
    const message = attributeNamed(check, "error_message");
    if (message && isComputed(message)) scope.inspect(message.value);
  }
}

function covers(given: PlanInputs, { configuration, deployment, focus }: PlanInputs): boolean {
  const isSame = given.configuration === configuration && given.deployment === deployment;
  return isSame && includes(given.focus, focus);
}

function includes(outer: Focus | undefined, inner: Focus | undefined): boolean {
  if (!outer) return true;
  return inner !== undefined && [...inner].every((part) => outer.has(part));
}

/** A plain reference makes no text, and what it reads is swept where it is declared. */
function isComputed({ value }: Attribute): boolean {
  return someExpression(value, ({ kind }) => !IN_REFERENCE.has(kind));
}
