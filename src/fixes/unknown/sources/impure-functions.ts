import { textOf, type Span } from "../../../source/source-file.ts";
import { code } from "../../../support/wording.ts";
import { walk } from "../../../syntax/walk.ts";
import { typeOf } from "../../../value/value.ts";
import { childAt, isKind, iterationsOf, valueAt, type Cursor } from "../../edit/cursor.ts";
import { quoted } from "../../edit/text-edits.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";

/** Swaps `timestamp()` and `uuid()` for their twins that a plan can work out. */
export function* impureFunctionFixes(trace: UnknownTrace): Generator<PartialFix> {
  // An unknown filter hides the keys behind it.
  const keys: { subject: string; span: Span }[] = [];
  walk(
    trace.repetition.attribute.value,
    (node) =>
      node.kind === "for" &&
      node.key &&
      textOf(node.key) === "uuid()" &&
      keys.push({ subject: "uuid()", span: node.key }),
  );
  for (const { subject, span } of [...trace.sources, ...keys]) {
    // `plantimestamp` came one release before refinements.
    if (subject === "timestamp()" && trace.scope.plan.inputs.configuration.tool.refines) {
      yield {
        title: `Use ${code("plantimestamp()")}`,
        effect:
          "The time is that of the plan, not of the apply, so a saved plan keeps the time at which it was made.",
        changes: [{ span, text: "plantimestamp()" }],
      };
    }
    const cursor = subject === "uuid()" ? trace.unknownAt(span) : undefined;
    const seed = cursor && seedFor(cursor);
    if (seed === undefined) continue;
    yield {
      title: `Derive the UUID with ${code("uuidv5")}`,
      effect: `The UUID follows from ${code(seed)}. It is the same in every run and every workspace, and anyone can work it out.`,
      changes: [{ span, text: `uuidv5("oid", ${seed})` }],
    };
  }
}

/** What tells this call from the others: the elements of the loops around it. */
function seedFor(cursor: Cursor): string | undefined {
  const parts: string[] = [];
  let isString = false;
  for (let child = cursor; child.parent; child = child.parent) {
    const loop = child.parent;
    if (!isKind(loop, "for") || child.node === loop.node.collection) continue;
    const { keyName, valueName, collection } = loop.node;
    const isMap = ["map", "object"].includes(typeOf(valueAt(childAt(loop, collection))).kind);
    const name = isMap && keyName !== undefined ? keyName : valueName;
    parts.unshift(name);
    isString = iterationsOf(loop, { ...cursor.node, kind: "variable", name }).every(
      (iteration) => typeOf(valueAt(iteration)).kind === "string",
    );
  }
  if (parts.length > 0)
    return parts.length > 1
      ? `jsonencode([${parts.join(", ")}])`
      : isString
        ? parts.join("")
        : `jsonencode(${parts.join("")})`;
  // Outside a loop, the call's position among its like is all that there is.
  const earlier = textOf({ ...cursor.block, end: cursor.node.start }).split("uuid()").length;
  return cursor.context.instance?.key
    ? undefined
    : quoted(`${cursor.block.labels.join(".") || "local"}.${earlier}`);
}
