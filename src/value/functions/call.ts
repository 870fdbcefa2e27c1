// Each function declares which arguments it can take, and `callFunction` deals with all the others.
import type { Tool } from "../../config/tool.ts";
import { convert } from "../convert.ts";
import { isFractional } from "../number.ts";
import { opaqueCall } from "../opaque.ts";
import { ANY, conforms, isMappingType, isSequenceType, type Type } from "../type.ts";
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
  type ErrorValue,
  type Value,
} from "../value.ts";

export interface Parameter {
  readonly type: Type;
  readonly nullable?: boolean;
  /** A number with a fraction is an error. */
  readonly whole?: boolean;
  /**
   * What reaches `run`. By default only values with nothing unknown or opaque in them; `shape`:
   * also known collections that hold such values; `anything`: even those values themselves.
   */
  readonly takes?: "shape" | "anything";
  /**
   * For a parameter of type `any` that wants a collection: which kind to assume for an opaque
   * argument.
   */
  readonly collection?: "sequence" | "mapping";
  /** Marks inside the argument stay on the elements, and only its own go to the result. */
  readonly shallowMarks?: boolean;
}

export interface FunctionSpec<Context = Tool> {
  readonly params: readonly Parameter[];
  readonly variadic?: Parameter;
  /**
   * The type of a result that is unknown or opaque; `undefined` if the arguments' types do not fit.
   */
  readonly returns: Type | ((args: readonly Value[]) => Type | undefined);
  /** An unknown result is not null, unless this is set. */
  readonly mayReturnNull?: boolean;
  /** `run` places marks itself. Otherwise the result gets every mark found in the arguments. */
  readonly ownMarks?: boolean;
  /**
   * Left out if only the type is modelled. The result is then opaque, as it is when this gives
   * `undefined`.
   */
  readonly run?: (args: readonly Value[], context: Context) => Value | undefined;
}

/**
 * Converts the arguments, and deals with the null, unknown, opaque and marked ones that the
 * function does not.
 */
export function callFunction<Context>(
  name: string,
  spec: FunctionSpec<Context>,
  given: readonly Value[],
  context: Context,
): Value {
  const checked = checkArguments(spec, given);
  if ("kind" in checked) return checked;
  const { args, unknowns, isOpaque, marks } = checked;
  if (unknowns.length === 0 && !isOpaque) {
    const result = hasFraction(spec, args)
      ? error("a whole number is required")
      : spec.run?.(args, context);
    if (result) return spec.ownMarks ? result : withMarks(result, marks);
  }
  const type = checked.hasUntypedUnknown ? ANY : returnType(spec, args);
  if (!type) return error("an argument has the wrong type, or is out of range");
  if (unknowns.length > 0) return unknownResult(spec, type, checked);
  return withMarks(
    opaqueCall(type, name, args, checked.split),
    spec.ownMarks ? allMarks(args) : marks,
  );
}

type Signature = Omit<FunctionSpec, "run">;

interface CheckedArguments {
  readonly args: Value[];
  /** The arguments that make the result unknown. */
  readonly unknowns: Value[];
  /** Whether an argument makes the result opaque. */
  isOpaque: boolean;
  hasUntypedUnknown: boolean;
  marks: number;
  split: CaseSplit | undefined;
}

function parameterAt(spec: Signature, index: number): Parameter | undefined {
  return spec.params[index] ?? spec.variadic;
}

function checkArguments(spec: Signature, given: readonly Value[]): CheckedArguments | ErrorValue {
  if (given.length < spec.params.length) return error("there are too few arguments");
  const checked: CheckedArguments = {
    args: [],
    unknowns: [],
    isOpaque: false,
    hasUntypedUnknown: false,
    marks: 0,
    split: undefined,
  };
  for (const value of given) {
    const parameter = parameterAt(spec, checked.args.length);
    if (!parameter) return error("there are too many arguments");
    const argument = convert(value, parameter.type);
    if (argument.kind === "error") return argument;
    if (
      argument.kind === "unknown" &&
      value.kind === "set" &&
      !conforms(argument.type, parameter.type)
    )
      return error("a set that holds unknown values is not converted to a list of another type");
    // Terraform stops checking for null at the first unknown that has no type.
    if (argument.kind === "null" && !parameter.nullable && !checked.hasUntypedUnknown)
      return error("an argument is null");
    addArgument(checked, argument, parameter);
  }
  return checked;
}

function addArgument(checked: CheckedArguments, argument: Value, parameter: Parameter): void {
  checked.args.push(argument);
  checked.marks |= parameter.shallowMarks ? ownMarks(argument) : deepMarks(argument);
  if (parameter.takes === "anything") return;
  // Such a number is refused even if it is opaque.
  if (parameter.whole && isFractional(argument)) return;
  const needsShapeOnly = parameter.takes === "shape";
  if (needsShapeOnly ? argument.kind === "unknown" : hasUnknown(argument))
    checked.unknowns.push(argument);
  checked.isOpaque ||= needsShapeOnly ? argument.kind === "opaque" : hasOpaque(argument);
  checked.hasUntypedUnknown ||= argument.kind === "unknown" && argument.type.kind === "any";
  checked.split ??= splitOnArgument(argument, parameter);
}

function returnType({ returns }: Signature, args: readonly Value[]): Type | undefined {
  return typeof returns === "function" ? returns(args) : returns;
}

function unknownResult(spec: Signature, type: Type, { args, unknowns }: CheckedArguments): Value {
  // A function that places marks itself never gets to do so.
  const marked = args.filter((_, index) => !parameterAt(spec, index)?.shallowMarks);
  const incomplete = type.kind === "any" && args.some(hasDoubtfulType);
  return withMarks(
    unknownFrom(type, unknowns, { notNull: !spec.mayReturnNull, incomplete }),
    allMarks(marked),
  );
}

function hasFraction(spec: Signature, args: readonly Value[]): boolean {
  return args.some((value, index) => parameterAt(spec, index)?.whole && isFractional(value));
}

function splitOnArgument(subject: Value, { collection }: Parameter): CaseSplit | undefined {
  if (subject.kind !== "opaque") return undefined;
  if (!collection && !isSequenceType(subject.type) && !isMappingType(subject.type))
    return undefined;
  return {
    kind: "elements",
    subject,
    keyed: collection === "mapping" || isMappingType(subject.type),
  };
}
