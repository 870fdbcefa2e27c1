import { code } from "../../support/wording.ts";
import { isMapping } from "../../value/value.ts";
import { quoted } from "../edit/text-edits.ts";
import { declarationOf } from "./callers.ts";
import type { Fault, Repair } from "./fault.ts";
import { decide } from "./logic.ts";
import {
  argumentsAt,
  bare,
  fieldAt,
  isCall,
  nameIn,
  valueAt,
  type Point,
} from "../edit/expression-cursor.ts";
import { existenceOf } from "./presence.ts";
import { slotAt } from "./variable-path.ts";
import { grouped, inPlaceOf, written } from "./text.ts";

/** Asks for a key or an instance by name, since `try` and `can` give up on a value with an unknown anywhere in it. */
export function* attempts(fault: Fault): Generator<Repair> {
  for (const point of fault.blamed("call", "try", "can")) {
    const [subject, fallback, ...others] = argumentsAt(point).map(bare);
    if (!subject || others.length > 0) continue;
    const isCan = isCall(point, "can");
    const text = isCan
      ? withoutCan(subject)
      : fallback && valueAt(subject).kind !== "unknown"
        ? withoutTry(subject, written(fallback.node))
        : undefined;
    if (text === undefined) continue;
    const caveat = text.startsWith("lookup(")
      ? ` Unlike ${code("try")}, ${code("lookup")} fails if what it looks in is null.`
      : "";
    yield {
      title: `Use ${code(text.startsWith("lookup(") ? "lookup" : text)} in place of ${code(isCan ? "can" : "try")}`,
      effect: `It needs only the keys, not the values.${caveat}`,
      changes: [isCan ? decide(point, text) : inPlaceOf(point, text)],
    };
  }
}

const isDeclared = (point: Point): boolean =>
  (nameIn(point, "var") ?? nameIn(point, "local")) !== undefined;

function withoutCan(subject: Point): string | undefined {
  const field = fieldAt(subject);
  const exists = isDeclared(subject) ? "true" : existenceOf(subject);
  if (exists !== undefined || !field || !isMapping(valueAt(field.holder))) return exists;
  return `try(contains(keys(${written(field.holder.node)}), ${quoted(field.name)}), false)`;
}

export function withoutTry(subject: Point, fallback: string): string | undefined {
  const text = written(subject.node);
  const exists = isDeclared(subject) ? "true" : existenceOf(subject);
  if (exists !== undefined)
    return exists === "true" ? text : `${exists} ? ${text} : ${grouped(fallback, "||")}`;
  const field = fieldAt(subject);
  if (!field || !isMapping(valueAt(field.holder))) return undefined;
  const { holder, name } = field;
  const type = slotAt(holder)?.type;
  const { initial } = declarationOf(nameIn(holder, "var") ?? "", holder.context.scope);
  // An object type has all its attributes, so only a null object can have failed.
  if (type?.kind === "call" && type.name === "object")
    return `${written(holder.node)} == null ? ${grouped(fallback, "||")} : ${text}`;
  const map = fieldAt(holder) ? withoutTry(holder, "{}") : written(holder.node);
  if (map === undefined) return undefined;
  const lookup = `lookup(${map}, ${quoted(name)}, ${fallback})`;
  return initial && written(initial) === "null"
    ? `${map} == null ? ${grouped(fallback, "||")} : ${lookup}`
    : lookup;
}
