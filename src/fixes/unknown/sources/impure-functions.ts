import { textOf, type Span } from "../../../source/source-file.ts";
import { code, term } from "../../../support/wording.ts";
import type { For } from "../../../syntax/ast.ts";
import { walk } from "../../../syntax/walk.ts";
import { isMappingType } from "../../../value/type.ts";
import {
  collectionAt,
  enclosingLoops,
  iterationsOf,
  typeAt,
  type Cursor,
} from "../../edit/cursor.ts";
import { quoted } from "../../edit/quoting.ts";
import { replace } from "../../edit/text-edits.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";

/** Swaps `timestamp()` and `uuid()` for the functions that a plan can work out. */
export function* impureFunctionFixes(trace: UnknownTrace): Generator<PartialFix> {
  const calls: { subject: string; span: Span }[] = [...trace.sources];
  // An unknown filter hides the keys behind it, so they are not among the sources.
  walk(trace.repetition.attribute.value, (node) => {
    if (node.kind === "for" && node.key && textOf(node.key) === "uuid()")
      calls.push({ subject: "uuid()", span: node.key });
  });
  for (const { subject, span } of calls) {
    // `plantimestamp` came one release before refinements.
    if (subject === "timestamp()" && trace.scope.plan.inputs.configuration.tool.refines) {
      yield {
        title: `Use ${term("plantimestamp()")}`,
        effect:
          "The time is that of the plan, not of the apply, " +
          "so a saved plan keeps the time at which it was made.",
        changes: [replace(span, "plantimestamp()")],
      };
    }
    const cursor = subject === "uuid()" ? trace.unknownAt(span) : undefined;
    const seed = cursor && seedFor(cursor);
    if (seed === undefined) continue;
    yield {
      title: `Derive the UUID with ${term("uuidv5")}`,
      effect:
        `The UUID follows from ${code(seed)}. ` +
        "It is the same in every run and every workspace, and anyone can work it out.",
      changes: [replace(span, `uuidv5("oid", ${seed})`)],
    };
  }
}

/** A string that tells this call from the others. */
function seedFor(call: Cursor): string | undefined {
  const loops = enclosingLoops(call);
  if (loops.length > 1) return `jsonencode([${loops.map(identifyingName).join(", ")}])`;
  const [loop] = loops;
  if (loop) {
    const name = identifyingName(loop);
    const values = iterationsOf(loop, { ...call.node, kind: "variable", name });
    return values.every((it) => typeAt(it).kind === "string") ? name : `jsonencode(${name})`;
  }
  if (call.context.instance?.key) return undefined;
  // Outside a loop, only its position among the block's calls of `uuid()` tells it apart.
  const position = textOf({ ...call.block, end: call.node.start }).split("uuid()").length;
  return quoted(`${call.block.labels.join(".") || "local"}.${position}`);
}

/** The loop's key if it runs over a map, and otherwise its value. */
function identifyingName(loop: Cursor<For>): string {
  const { keyName, valueName } = loop.node;
  return isMappingType(typeAt(collectionAt(loop))) ? (keyName ?? valueName) : valueName;
}
