import type { Span } from "../../source/source-file.ts";
import type { Template, TemplateLoop } from "../../syntax/ast.ts";
import { convert } from "../../value/convert.ts";
import { nullUsed } from "../../value/fault.ts";
import { checkWeight } from "../../value/limits.ts";
import { opaqueFrom } from "../../value/opaque.ts";
import { safePrefix } from "../../value/text.ts";
import { STRING } from "../../value/type.ts";
import { causeOf, unknown } from "../../value/unknown.ts";
import {
  allMarks,
  hasUnknown,
  isSequence,
  normalized,
  ownMarks,
  withMarks,
  type Value,
} from "../../value/value.ts";
import type { Context } from "../context.ts";
import { evaluate, firstError } from "./evaluate.ts";

const LONGEST_PREFIX = 128;

export function evaluateTemplate(node: Template, context: Context): Value {
  return join(
    node.parts.map((part) => {
      const value = evaluate(part, context);
      return value.kind === "null" ? nullUsed("template", value, part) : value;
    }),
    node,
  );
}

export function evaluateTemplateLoop(node: TemplateLoop, context: Context): Value {
  const iterations = evaluate(node.loop, context);
  if (iterations.kind === "error") return iterations;
  if (hasUnknown(iterations))
    return withMarks(
      unknown(STRING, causeOf([iterations])),
      iterations.kind === "unknown" ? 0 : ownMarks(iterations),
    );
  return withMarks(
    isSequence(iterations)
      ? join(iterations.items, node)
      : opaqueFrom(STRING, { kind: "template", parts: [iterations] }),
    ownMarks(iterations),
  );
}

function asText(part: Value): Value {
  if (part.kind === "null") return nullUsed("template", part);
  return part.kind === "unknown" ? part : convert(part, STRING);
}

/** `start` is the known text before the part that is `next`. */
function undecidedText(parts: readonly Value[], start: string, next: Value): Value {
  if (!parts.some(hasUnknown)) return opaqueFrom(STRING, { kind: "template", parts });
  return unknown(STRING, causeOf(parts), {
    notNull: true,
    prefix: safePrefix(start.slice(0, LONGEST_PREFIX)),
    // Text that goes on with something opaque may have a longer known prefix than we see.
    incomplete: next.kind === "opaque",
  });
}

function join(values: readonly Value[], origin: Span): Value {
  const parts = values.map(asText);
  const failure = firstError(parts);
  if (failure) return failure;
  let text = "";
  for (const part of parts) {
    if (part.kind !== "string") return withMarks(undecidedText(parts, text, part), allMarks(parts));
    checkWeight((text.length + part.value.length) >> 4);
    text += part.value;
  }
  return withMarks(normalized(text, origin), allMarks(parts));
}
