import type { Resource } from "../../config/module.ts";
import { nestedType } from "../../config/overrides.ts";
import { BodyInstance, META_ARGUMENTS, META_BLOCKS } from "../../eval/resources/body.ts";
import { formerBlock, movesIn } from "../../eval/resources/history.ts";
import { schemaOf, type ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { Scope } from "../../eval/scope.ts";
import { scopesByCall } from "../../eval/sweep.ts";
import { memberAt, type ResourceSchema } from "../../providers/schema.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed, unwrap } from "../../syntax/walk.ts";
import { isCollectionType } from "../../value/type.ts";
import { elementsOf, isMapping, isSequence, type Value } from "../../value/value.ts";
import { factsOf } from "./fact-lookup.ts";
import {
  isVacant,
  memberOf,
  membersAt,
  namesIn,
  settingsOf,
  type Holder,
  type Lineage,
  type Member,
} from "./members.ts";
import { mayBeList, placeholderKind } from "./placeholders.ts";
import type { ChangeContext } from "../rule.ts";

/** A collection that had elements at the base, and has none now. */
export interface Loss {
  readonly instance: ResourceInstance;
  readonly path: string;
  readonly now: Member;
  readonly then: Member;
  readonly lineage: Lineage;
  readonly formerLineage: Lineage;
}

/** Beyond this many edited blocks of one type, comparing each with each would cost too much. */
const MOST_EDITED_BLOCKS = 50;

/** Whether the schema refuses a resource without this collection. */
export function isRequiredCollection(schema: ResourceSchema, path: string): boolean {
  const member = memberAt(schema, path);
  return (
    !!member &&
    ("block" in member
      ? member.minItems > 0 && member.maxItems !== 1
      : member.required && isCollectionType(member.type))
  );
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

/** Blocks have no names, so an edited one is taken for the old one that it shares most with, apart from the member `next`. */
function edited(
  olds: readonly Holder[],
  news: readonly Holder[],
  next: string,
): (readonly [then: Holder, now: Holder])[] {
  const [[onlyOld], [onlyNew]] = [olds, news];
  if (onlyOld && onlyNew && olds.length === 1 && news.length === 1) return [[onlyOld, onlyNew]];
  const describe = (holder: Holder): { holder: Holder; text: string; others: string[] } => {
    const settings = settingsOf(holder);
    return {
      holder,
      text: settings.join(),
      others: settings.filter((setting) => !setting.startsWith(`${next}=`)),
    };
  };
  const [before, after] = [olds.map(describe), news.map(describe)];
  const [oldTexts, newTexts] = [
    new Set(before.map(({ text }) => text)),
    new Set(after.map(({ text }) => text)),
  ];
  const left = before.filter(({ text }) => !newTexts.has(text));
  const alike = new Map(left.map((old) => [old.others.join(), old]));
  return after
    .filter(({ text }) => !oldTexts.has(text))
    .flatMap(({ holder, others }) => {
      const shared = (old: { others: string[] }): number =>
        old.others.filter((setting) => others.includes(setting)).length;
      const similar =
        left.length > MOST_EDITED_BLOCKS
          ? []
          : left.filter((old) => shared(old) * 2 > others.length || others.length === 0);
      const old = alike.get(others.join()) ?? similar.sort((a, b) => shared(b) - shared(a))[0];
      return old ? [[old.holder, holder] as const] : [];
    });
}

/** Placeholders and blocks with nothing in them were no elements. */
function heldSomething({ state, value, inner }: Member): boolean {
  if (state !== "filled") return false;
  if (!value)
    return inner.some((holder) => !(holder instanceof BodyInstance) || namesIn(holder).length > 0);
  return (
    isMapping(value) ||
    (isSequence(value) &&
      elementsOf(value).some((item) => (placeholderKind(item) ?? "word") === "word"))
  );
}

function lossesAt(
  instance: ResourceInstance,
  path: string,
  lineage: Lineage,
  formerLineage: Lineage,
): Loss[] {
  const [name = "", next] = path.split(".").slice(lineage.length - 1);
  const [holder, formerHolder] = [lineage.at(-1), formerLineage.at(-1)];
  if (!holder || !formerHolder) return [];
  const [now, then] = [memberOf(holder, name), memberOf(formerHolder, name)];
  if (next === undefined)
    return isVacant(now) && heldSomething(then)
      ? [{ instance, path, now, then, lineage, formerLineage }]
      : [];
  return edited(then.inner, now.inner, next).flatMap(([old, inner]) =>
    lossesAt(instance, path, [...lineage, inner], [...formerLineage, old]),
  );
}

/** Whether an instance may come from another block than the rest. */
function gainsInstances({ address }: Resource, scope: Scope): boolean {
  return [scope, ...scope.callers.map((caller) => caller.scope)].some(({ module }) =>
    [...movesIn(module).keys()].some((to) => to.includes(`${address}[`)),
  );
}

const unsureAt = ({ body }: ResourceInstance, path: string): Value[] =>
  membersAt(body, path.split(".")).flatMap(({ state, undecided = [] }) =>
    state === "unsure" ? undecided : [],
  );

/** Every loss in an instance that is there both before and after the change. */
export function* lossesIn({ plan, base, before, noteComparison }: ChangeContext): Generator<Loss> {
  for (const scopes of scopesByCall(plan)) {
    const [first] = scopes;
    for (const resource of first?.module.resources.values() ?? []) {
      if (!first || resource.mode !== "managed") continue;
      const watched = new Map<Block, string[]>();
      const pathsSince = (former: Block): string[] => {
        if (!watched.has(former)) watched.set(former, watchedPaths(resource, first, former));
        return watched.get(former) ?? [];
      };
      const isMixed = gainsInstances(resource, first);
      for (const scope of scopes) {
        const whole = isMixed ? undefined : formerBlock(scope, resource.address, base);
        const paths = whole && pathsSince(whole.block);
        // Working out instances is the dearest step, and most resources have no collection at stake.
        for (const instance of paths?.length === 0 ? [] : scope.instancesOf(resource)) {
          const atStake = (path: string): boolean =>
            membersAt(instance.body, path.split(".")).some(({ state }) => state !== "filled");
          const former = paths && !paths.some(atStake) ? undefined : before(instance);
          if (!former) continue;
          for (const path of pathsSince(former.resource.block).filter(atStake)) {
            noteComparison(unsureAt(instance, path), unsureAt(former, path));
            if (membersAt(instance.body, path.split(".")).some(isVacant))
              yield* lossesAt(instance, path, [instance.body], [former.body]);
          }
        }
      }
    }
  }
}
