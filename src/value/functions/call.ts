import type { Tool } from "../../config/tool.ts";
import { convert } from "../convert.ts";
import { opaqueCall } from "../opaque.ts";
import { ANY, isMappingType, isSequenceType, type Type } from "../type.ts";
import { hasDoubtfulType, unknownFrom } from "../unknown.ts";
import {
  allMarks,
  deepMarks,
  error,
  hasOpaque,
  hasUnknown,
  ownMarks,
  withMarks,
  type CaseSplit,
  type Value,
} from "../value.ts";

export interface Parameter {
  readonly type: Type;
  readonly nullable?: boolean;
  /** A number with a fraction is an error. */
  readonly whole?: boolean;
  /**
   * What reaches `run`. By default only values with nothing unknown or opaque in them;
   * `shape`: also known collections that hold such values; `anything`: even those values themselves.
   */
  readonly takes?: "shape" | "anything";
  /** For a parameter of type `any` that wants a collection: which kind to assume for an opaque argument. */
  readonly collection?: "sequence" | "mapping";
  /** Marks inside the argument stay on the elements, and only its own go to the result. */
  readonly shallowMarks?: boolean;
}

export interface FunctionSpec<Context = Tool> {
  readonly params: readonly Parameter[];
  readonly variadic?: Parameter;
  /** The type of a result that is unknown or opaque; `undefined` if the arguments' types do not fit. */
  readonly returns: Type | ((args: readonly Value[]) => Type | undefined);
  /** An unknown result is not null, unless this is set. */
  readonly mayReturnNull?: boolean;
  /** `run` places marks itself. Otherwise the result gets every mark found in the arguments. */
  readonly ownMarks?: boolean;
  /** Left out if only the type is modelled. The result is then opaque, as it is when this gives `undefined`. */
  readonly run?: (args: readonly Value[], context: Context) => Value | undefined;
}

/** Converts the arguments, and deals with the null, unknown, opaque and marked ones that the function does not. */
export function callFunction<Context>(
  name: string,
  spec: FunctionSpec<Context>,
  given: readonly Value[],
  context: Context,
): Value {
  if (given.length < spec.params.length) return error(`not enough arguments for ${name}`);
  const args: Value[] = [];
  const unknowns: Value[] = [];
  let [blockedByOpaque, untyped, marks] = [false, false, 0];
  let split: CaseSplit | undefined;
  for (const [index, value] of given.entries()) {
    const parameter = spec.params[index] ?? spec.variadic;
    if (!parameter) return error(`too many arguments for ${name}`);
    const argument = convert(value, parameter.type);
    if (argument.kind === "error") return argument;
    if (argument.kind === "null" && !parameter.nullable && !untyped)
      return error(`an argument of ${name} is null`);
    args.push(argument);
    marks |= parameter.shallowMarks ? ownMarks(argument) : deepMarks(argument);
    if (parameter.takes === "anything") continue;
    if (parameter.takes === "shape" ? argument.kind === "unknown" : hasUnknown(argument))
      unknowns.push(argument);
    if (parameter.takes === "shape" ? argument.kind === "opaque" : hasOpaque(argument))
      blockedByOpaque = true;
    untyped ||= argument.kind === "unknown" && argument.type.kind === "any";
    split ??= splitOnElements(argument, parameter);
  }
  if (unknowns.length === 0 && !blockedByOpaque) {
    const result = hasFraction(spec, args)
      ? error(`${name} needs a whole number`)
      : spec.run?.(args, context);
    if (result) return spec.ownMarks ? result : withMarks(result, marks);
  }
  const type = untyped
    ? ANY
    : typeof spec.returns === "function"
      ? spec.returns(args)
      : spec.returns;
  if (!type) return error(`an argument of ${name} has the wrong type`);
  if (unknowns.length > 0) {
    // A function that places marks itself never gets to do so.
    const marked = args.filter((_, index) => !(spec.params[index] ?? spec.variadic)?.shallowMarks);
    const incomplete = type.kind === "any" && args.some(hasDoubtfulType);
    return withMarks(
      unknownFrom(type, unknowns, { notNull: !spec.mayReturnNull, incomplete }),
      allMarks(marked),
    );
  }
  return withMarks(opaqueCall(type, name, args, split), spec.ownMarks ? allMarks(args) : marks);
}

function hasFraction<Context>(spec: FunctionSpec<Context>, args: readonly Value[]): boolean {
  return args.some(
    (value, index) =>
      value.kind === "number" &&
      (spec.params[index] ?? spec.variadic)?.whole &&
      !Number.isInteger(value.value),
  );
}

function splitOnElements(subject: Value, { collection }: Parameter): CaseSplit | undefined {
  if (subject.kind !== "opaque") return undefined;
  if (!collection && !isSequenceType(subject.type) && !isMappingType(subject.type))
    return undefined;
  return {
    kind: "elements",
    subject,
    keyed: collection === "mapping" || isMappingType(subject.type),
  };
}
