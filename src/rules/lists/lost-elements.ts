// Finds the collections of resources that a pull request leaves without elements.
import type { Resource } from "../../config/module.ts";
import { nestedType } from "../../config/overrides.ts";
import { BodyInstance, META_ARGUMENTS, META_BLOCKS } from "../../eval/resources/body.ts";
import { formerBlock } from "../../eval/resources/history.ts";
import { movesOf } from "../../eval/resources/moves.ts";
import { schemaOf, type ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { Scope } from "../../eval/scope.ts";
import { scopesByCall } from "../../eval/sweep.ts";
import { managedResources } from "../../plan-diff/plan-diff.ts";
import { memberAt, type ResourceSchema } from "../../providers/schema.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed, unwrap } from "../../syntax/walk.ts";
import { isCollectionType } from "../../value/type.ts";
import { elementsOf, isMapping, isSequence, type Value } from "../../value/value.ts";
import { factsOf } from "./fact-lookup.ts";
import {
  isEmptyOrUnset,
  memberOf,
  membersAt,
  namesIn,
  type Ancestors,
  type Member,
} from "../../eval/resources/members.ts";
import { mayBeList } from "./placeholder-syntax.ts";
import { placeholderKind } from "./placeholders.ts";
import type { ChangeContext } from "../rule.ts";
import { editedBlocks } from "./edited-blocks.ts";
import { memo } from "../../support/memo.ts";

/** A collection that had elements at the base, and has none now. */
export interface Loss {
  readonly instance: ResourceInstance;
  readonly path: string;
  /** The collection at the head, and at the base. */
  readonly now: Member;
  readonly then: Member;
  readonly ancestors: Ancestors;
  readonly formerAncestors: Ancestors;
}

/** Whether the schema refuses a resource without this collection. */
export function isRequiredCollection(schema: ResourceSchema, path: string): boolean {
  const member = memberAt(schema, path);
  if (!member) return false;
  if ("block" in member) return member.minItems > 0 && member.maxItems !== 1;
  return member.required && isCollectionType(member.type);
}

/** The paths of a block's nested blocks, and of the arguments that may be lists. */
function writtenPaths(block: Block): string[] {
  const nested = block.blocks
    .filter((inner) => !META_BLOCKS.has(nestedType(inner)))
    .flatMap((inner) => {
      const contents = inner.type === "dynamic" ? inner.blocks : [inner];
      return [
        nestedType(inner),
        ...contents.flatMap(writtenPaths).map((path) => `${nestedType(inner)}.${path}`),
      ];
    });
  return [
    ...block.attributes
      .filter(({ name, value }) => !META_ARGUMENTS.has(name) && mayBeList(value))
      .map(({ name }) => name),
    ...nested,
  ];
}

/** Whether the syntax alone shows that a block has elements under a name. */
function isPlainlyFilled(block: Block, name: string): boolean {
  const attribute = attributeNamed(block, name);
  const value = attribute && unwrap(attribute.value);
  return value
    ? value.kind === "tuple" && value.items.length > 0
    : block.blocks.some(({ type }) => type === name);
}

/** The paths at which a loss could matter, so that nothing else is evaluated. */
function watchedPaths(resource: Resource, scope: Scope, former: Block): string[] {
  const names = new Set([
    ...former.attributes.map(({ name }) => name),
    ...former.blocks.map(nestedType),
  ]);
  const schema = schemaOf(resource, scope);
  const described = factsOf({ scope, resource }).filter(
    ({ path, gone, empty }) => (gone ?? empty) && names.has(path.split(".")[0] ?? ""),
  );
  const written = writtenPaths(former).filter((path) => {
    const member = schema && memberAt(schema, path);
    const isBlockAsArgument =
      !!member && "block" in member && attributeNamed(resource.block, path) !== undefined;
    return !schema || isBlockAsArgument || isRequiredCollection(schema, path);
  });
  return [...new Set([...described.map(({ path }) => path), ...written])].filter(
    (path) => !isPlainlyFilled(resource.block, path),
  );
}

/** Placeholders and blocks with nothing in them were no elements. */
function heldSomething({ state, value, inner }: Member): boolean {
  if (state !== "filled") return false;
  if (!value)
    return inner.some(
      (container) => !(container instanceof BodyInstance) || namesIn(container).length > 0,
    );
  if (isMapping(value)) return true;
  const isElement = (item: Value): boolean => (placeholderKind(item) ?? "word") === "word";
  return isSequence(value) && elementsOf(value).some(isElement);
}

/** Walks down a path at the head and the base together. The ancestors say how far it has come. */
function lossesAt(
  instance: ResourceInstance,
  path: string,
  ancestors: Ancestors,
  formerAncestors: Ancestors,
): Loss[] {
  const [name = "", next] = path.split(".").slice(ancestors.length - 1);
  const container = ancestors.at(-1);
  const formerContainer = formerAncestors.at(-1);
  if (!container || !formerContainer) return [];
  const now = memberOf(container, name);
  const then = memberOf(formerContainer, name);
  if (next === undefined) {
    const isLost = isEmptyOrUnset(now) && heldSomething(then);
    return isLost ? [{ instance, path, now, then, ancestors, formerAncestors }] : [];
  }
  return editedBlocks(then.inner, now.inner, next).flatMap((block) =>
    lossesAt(instance, path, [...ancestors, block.now], [...formerAncestors, block.then]),
  );
}

/** Whether a `moved` block may bring in one instance from another resource than the rest. */
function gainsInstances({ address }: Resource, scope: Scope): boolean {
  return scope.withCallers.some(({ module }) =>
    [...movesOf(module).backward.keys()].some((to) => to.includes(`${address}[`)),
  );
}

function membersOf({ body }: ResourceInstance, path: string): Member[] {
  return membersAt(body, path.split("."));
}

/** The values that keep us from knowing whether the collection has elements. */
function undecidedValues(instance: ResourceInstance, path: string): Value[] {
  return membersOf(instance, path).flatMap(({ state, undecided = [] }) =>
    state === "unsure" ? undecided : [],
  );
}

function mayBeEmpty(instance: ResourceInstance, path: string): boolean {
  return membersOf(instance, path).some(({ state }) => state !== "filled");
}

function* lossesInInstance(
  instance: ResourceInstance,
  former: ResourceInstance,
  paths: readonly string[],
  { noteComparison }: ChangeContext,
): Generator<Loss> {
  for (const path of paths.filter((it) => mayBeEmpty(instance, it))) {
    noteComparison(undecidedValues(instance, path), undecidedValues(former, path));
    if (membersOf(instance, path).some(isEmptyOrUnset))
      yield* lossesAt(instance, path, [instance.body], [former.body]);
  }
}

/** `scopes` are the instances of the resource's module under one call. */
function* lossesInResource(
  resource: Resource,
  scopes: readonly Scope[],
  change: ChangeContext,
): Generator<Loss> {
  const [first] = scopes;
  if (!first) return;
  const watched = new Map<Block, string[]>();
  const pathsSince = (former: Block): string[] =>
    memo(watched, former, () => watchedPaths(resource, first, former));
  const { diff } = change;
  const hasMixedOrigins = gainsInstances(resource, first);

  for (const scope of scopes) {
    const origin = hasMixedOrigins ? undefined : formerBlock(scope, resource.address, diff.base);
    const paths = origin && pathsSince(origin.block);
    // Working out instances is the slowest step, and most resources have no collection to watch.
    if (paths?.length === 0) continue;
    for (const instance of scope.instancesOf(resource)) {
      if (paths && !paths.some((path) => mayBeEmpty(instance, path))) continue;
      const former = diff.predecessorOf(instance);
      if (typeof former === "object")
        yield* lossesInInstance(instance, former, pathsSince(former.resource.block), change);
    }
  }
}

/** Every loss in an instance that is there both before and after the change. */
export function* lossesIn(change: ChangeContext): Generator<Loss> {
  for (const scopes of scopesByCall(change.diff.head)) {
    const [first] = scopes;
    for (const resource of first ? managedResources(first) : [])
      yield* lossesInResource(resource, scopes, change);
  }
}
