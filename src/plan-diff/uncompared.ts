// Finds the differences between two plans that no instance's arguments show, and whose effect
// cannot be worked out. Without them an empty diff would prove nothing.
import { headerOf, type ModuleCall } from "../config/module.ts";
import { mentions } from "../config/references.ts";
import type { Plan } from "../eval/plan.ts";
import { BodyInstance, bodyOfInstance, META_BLOCKS } from "../eval/resources/body.ts";
import type { Instance } from "../eval/resources/expansion.ts";
import { blockAt, instanceOfBlockAt, type PlacedBlock } from "../eval/resources/lookup.ts";
import { addressIn } from "../eval/resources/moves.ts";
import type { Scope } from "../eval/scope.ts";
import { scopesInFocus } from "../eval/sweep.ts";
import { textOf, type Span } from "../source/source-file.ts";
import type { Block } from "../syntax/ast.ts";
import { allAttributes, attributeNamed } from "../syntax/walk.ts";
import { hashOf } from "../value/identity.ts";
import { opaque } from "../value/opaque.ts";
import { NUMBER } from "../value/type.ts";
import { memberNames, type ComparableValues } from "./comparable.ts";
import { managedResources, type PlanDiff } from "./plan-diff.ts";

export interface Uncompared {
  readonly address: string;
  readonly span: Span;
  /** A clause in Markdown, such as "its `count` could not be compared". */
  readonly reason: string;
}

/** Something compared as a whole. It is unchanged if the other plan has an equal `content`. */
interface Part extends Uncompared {
  readonly content: string;
}

/** One of the two plans. */
interface Side {
  readonly plan: Plan;
  readonly values: ComparableValues;
}

/** Stands for every instance of an opaque `count`, of which the plan evaluates only the first. */
const ANY_INDEX: Instance = { suffix: "[*]", key: opaque(NUMBER, "count.index"), value: undefined };

export function uncomparedBlocks({ head, base, headValues, baseValues }: PlanDiff): Uncompared[] {
  const now = partsOf({ plan: head, values: headValues });
  const then = partsOf({ plan: base, values: baseValues });
  const changed = [
    ...unreadFiles(base),
    ...unreadFiles(head),
    ...refusedMoves(head),
    ...withoutEqual(then, now),
    ...withoutEqual(now, then),
  ];
  const byPlace = new Map(changed.map((part) => [`${part.address} ${part.reason}`, part]));
  return [...byPlace.values()].map(({ address, span, reason }) => ({ address, span, reason }));
}

function withoutEqual(parts: readonly Part[], others: readonly Part[]): Part[] {
  const contents = new Set(others.map(({ content }) => content));
  return parts.filter(({ content }) => !contents.has(content));
}

function partsOf(side: Side): Part[] {
  return scopesInFocus(side.plan).flatMap((scope) => {
    const calls = [...scope.module.calls.values()].filter(({ block }) =>
      side.plan.isInFocus(block),
    );
    return [
      ...settings(scope, side),
      ...[...managedResources(scope), ...calls].flatMap(({ block, address }) =>
        partsOfBlock({ scope, block }, address, side),
      ),
      ...calls.flatMap((call) => unreadCall(scope, call, side)),
    ];
  });
}

function bodyOf({ scope, block }: PlacedBlock, instance: Instance): BodyInstance {
  return bodyOfInstance(scope, block, instance, [block.type, ...block.labels].join("."));
}

/** What a file that could not be parsed refers to is not known, so it never counts as unchanged. */
function unreadFiles({ inputs }: Plan): Uncompared[] {
  const files = inputs.configuration.modules.flatMap((module) => module.files);
  return files.flatMap(({ source, problem }) =>
    problem ? [{ address: source.path, span: problem.span, reason: "it could not be read" }] : [],
  );
}

/** Terraform refuses to plan while the `from` of a `moved` block is still declared. */
function refusedMoves(plan: Plan): Uncompared[] {
  return scopesInFocus(plan).flatMap(({ module, prefix }) =>
    module.blocks.flatMap((block) => {
      const from = block.type === "moved" ? addressIn(block, "from") : undefined;
      if (from === undefined) return [];
      const address = prefix + from;
      const movesWholeBlock = !from.endsWith("]") && !addressIn(block, "to")?.endsWith("]");
      const found = movesWholeBlock ? blockAt(plan, address) : instanceOfBlockAt(plan, address);
      if (typeof found !== "object") return [];
      return [{ address, span: headerOf(block), reason: "it is moved but still declared" }];
    }),
  );
}

/** The blocks that say where the state is, how providers are configured, and what is imported. */
function settings(scope: Scope, { values }: Side): Part[] {
  const contentOf = (block: Block): string => {
    if (block.type === "terraform") return textWithoutLayout(block);
    const target = attributeNamed(block, "to");
    const bodies = scope.expansion(block).instances.map((instance) => {
      const body = bodyOf({ scope, block }, instance);
      return hashOf(target ? values.member(body, "id", undefined) : values.body(body, undefined));
    });
    return [...block.labels, target ? textWithoutLayout(target) : "", ...bodies].join();
  };
  return scope.module.blocks
    .filter(({ type }) => type === "provider" || type === "import" || type === "terraform")
    .filter((block) => block.type === "terraform" || scope.plan.isInFocus(block))
    .map((block) => ({
      address: scope.prefix + [block.type, ...block.labels].join("."),
      span: headerOf(block),
      reason: "its settings may differ",
      content: contentOf(block),
    }));
}

/** The text without its layout, which the formatter may change. */
function textWithoutLayout(span: Span): string {
  return textOf(span).replace(/\s+/g, " ");
}

/** The instances of a resource or a call that are not known, and its meta-arguments. */
function partsOfBlock(placed: PlacedBlock, address: string, side: Side): Part[] {
  const { scope, block } = placed;
  const partWith = (reason: string, content: string): Part => ({
    address: scope.prefix + address,
    span: headerOf(block),
    reason,
    content: `${hashOf(side.values.address(scope.prefix + address))} ${content}`,
  });
  const parts: Part[] = [];
  const meta = [
    ...block.attributes.filter(({ name }) => name === "provider" || name === "providers"),
    ...block.blocks.filter(({ type }) => META_BLOCKS.has(type)),
  ];
  if (meta.length > 0)
    parts.push(
      partWith(
        "its provider, lifecycle or provisioners differ",
        meta.map(textWithoutLayout).join(),
      ),
    );

  const { repetition } = scope.expansion(block);
  if (!repetition || repetition.verdict.kind === "known") return parts;
  const hashes = [hashOf(side.values.of(repetition.value))];
  if (allAttributes(block).some(({ value }) => mentions(value, "count.index")))
    hashes.push(hashOf(side.values.body(bodyOf(placed, ANY_INDEX), undefined)));
  return [...parts, partWith("its instances are not known", `${repetition.mode} ${hashes.join()}`)];
}

/** A module that cannot be read does the same if its source, version and arguments are the same. */
function unreadCall(scope: Scope, call: ModuleCall, side: Side): Part[] {
  const { block } = call;
  const unread = scope.expansion(block).instances.filter((it) => !scope.child(call, it));
  return unread.map((instance) => {
    const body = bodyOf({ scope, block }, instance);
    const inputs = memberNames(body)
      .filter((name) => name !== "providers")
      .sort();
    const hashes = inputs.map(
      (name) => `${name}=${hashOf(side.values.member(body, name, undefined))}`,
    );
    const address = scope.prefix + call.address + instance.suffix;
    return {
      address,
      span: headerOf(block),
      reason: "its module could not be read, and its source or arguments may differ",
      content: `${hashOf(side.values.address(address))} ${hashes.join()}`,
    };
  });
}
