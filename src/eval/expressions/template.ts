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

function join(values: readonly Value[], origin: Span): Value {
  const parts = values.map(asText);
  const failure = firstError(parts);
  if (failure) return failure;
  let text = "";
  for (const part of parts) {
    if (part.kind !== "string") {
      // Text that starts with something opaque may have a longer known prefix than we see.
      const refinement = {
        notNull: true,
        prefix: safePrefix(text.slice(0, LONGEST_PREFIX)),
        incomplete: part.kind === "opaque",
      };
      return withMarks(
        parts.some(hasUnknown)
          ? unknown(STRING, causeOf(parts), refinement)
          : opaqueFrom(STRING, { kind: "template", parts }),
        allMarks(parts),
      );
    }
    checkWeight((text.length + part.value.length) >> 4);
    text += part.value;
  }
  return withMarks(normalized(text, origin), allMarks(parts));
}
