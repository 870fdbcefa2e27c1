// Tells whether a renamed object would be replaced even with a `moved` block.
import { ignoresChangesTo } from "../../eval/resources/history.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import { compareValues } from "../../plan-diff/compare-values.ts";
import type { ComparableValues } from "../../plan-diff/comparable.ts";
import type { PlanDiff } from "../../plan-diff/plan-diff.ts";
import { typeAt } from "../../providers/schema.ts";
import { convert } from "../../value/convert.ts";
import { ANY } from "../../value/type.ts";
import { isMapping, isSequence, type Value } from "../../value/value.ts";

/** Whether an argument that forces replacement certainly changes, at any depth. */
export function isReplacedAnyway(
  diff: PlanDiff,
  instance: ResourceInstance,
  former: ResourceInstance,
): boolean {
  if (diff.replacingChanges(instance, former).some(({ isCertain }) => isCertain)) return true;
  return (instance.schema?.likelyReplacedBy ?? []).some((path) => {
    if (ignoresChangesTo(instance, path)) return false;
    const now = argumentAt(instance, path, diff.headValues);
    const then = argumentAt(former, path, diff.baseValues);
    return now !== undefined && then !== undefined && compareValues(now, then) === "different";
  });
}

/** Undefined if the argument is unset, or if there is not exactly one block at each step to it. */
function argumentAt(
  { body, schema }: ResourceInstance,
  path: string,
  values: ComparableValues,
): Value | undefined {
  const [outermost = "", ...names] = path.split(".");
  let value = values.member(body, outermost, schema);
  for (const name of names) {
    const [block, ...others] = isSequence(value) ? value.items : [value];
    const inner = block && isMapping(block) ? block.entries.get(name) : undefined;
    if (!inner || others.length > 0) return undefined;
    value = inner;
  }
  // JSON syntax writes a block as an object, whose values do not have the schema's types yet.
  const converted = convert(value, (schema && typeAt(schema, path)) ?? ANY);
  return converted.kind === "null" || converted.kind === "error" ? undefined : converted;
}
