// Describes which part of a value is a secret, and how that carries over to a function's arguments.
import type { Call, Expression } from "../syntax/ast.ts";
import { literalString } from "../syntax/walk.ts";

/** Any element of a collection. */
export const ANY_ELEMENT = 0;
/** The keys of a collection. It ends a path. */
export const KEYS = 1;

export type PathStep = string | typeof ANY_ELEMENT | typeof KEYS;

export interface Demand {
  /** Leads from the value to the secret. If it is empty, the whole value is secret. */
  readonly path: readonly PathStep[];
  /** Only a name says that it is secret, so small numbers and facts such as `arn` in it are not. */
  readonly isByName: boolean;
  /** The value may be public all the same, as the host in a connection string is. */
  readonly mayBePublic: boolean;
  /** If set, the secret is not under the path's last key, but under a wrong one in its place. */
  readonly expected?: ExpectedKey | undefined;
}

export interface ExpectedKey {
  readonly name: string;
  /** All the keys that the object should have, if a type declares them. */
  readonly declared?: readonly string[];
}

export const MARKED: Demand = { path: [], isByName: false, mayBePublic: false };
export const NAMED: Demand = { ...MARKED, isByName: true };
/** For places that hold secrets and other values alike, such as a parameter store's `value`. */
export const POSSIBLY_PUBLIC: Demand = { ...MARKED, mayBePublic: true };

/** It is the same for equal demands. */
export function keyOf({ path, isByName, mayBePublic, expected }: Demand): string {
  const wrongKey = expected ? [expected.name, ...(expected.declared ?? [])].join() : "";
  return [isByName, mayBePublic, wrongKey, ...path].join("\0");
}

/** A longer path is cut short, which makes more of the value secret. */
const LONGEST_PATH = 8;

/** The demand on a collection that holds the value at these steps. */
export function inside(demand: Demand, ...steps: PathStep[]): Demand {
  return { ...demand, path: [...steps, ...demand.path].slice(0, LONGEST_PATH) };
}

/** The demand on the element under a key, if the secret may be there. */
export function onElement(demand: Demand, key?: string): Demand | undefined {
  const [step, ...rest] = demand.path;
  if (step === KEYS) return undefined;
  if (typeof step === "string" && key !== undefined && step !== key) return undefined;
  return step === undefined ? demand : { ...demand, path: rest };
}

/** The demand on one of several values that the secret is computed from. */
export function onIngredient(demand: Demand): Demand {
  return { ...demand, path: [], mayBePublic: true };
}

export function stepFor(key: Expression | undefined): PathStep {
  const name = literalString(key);
  return name === undefined || /^\d+$/.test(name) ? ANY_ELEMENT : name;
}

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** Their results are made of their arguments' elements, at the same depth. */
const KEEP_SHAPE = names(
  "merge concat coalesce coalescelist try tolist tomap distinct compact sort reverse setunion " +
    "setintersection sensitive nonsensitive ephemeralasnull",
);
/** Their results do not give away their arguments. */
const SUMMARISE = names("length can contains index alltrue anytrue fileexists issensitive range");

/** The demands on a call's arguments, by position. */
export function onArguments(call: Call, demand: Demand): (readonly Demand[])[] {
  const name = call.name.replace(/^core::/, "");
  const byPosition = ofSelectingFunction(name, call, demand);
  return call.args.map((argument, at) => {
    const demands = byPosition ? (byPosition[at] ?? []) : ofArgument(name, call, argument, demand);
    const isSpread = call.spread && at === call.args.length - 1;
    return isSpread ? demands.map((it) => inside(it, ANY_ELEMENT)) : demands;
  });
}

function ofArgument(name: string, call: Call, argument: Expression, demand: Demand): Demand[] {
  if (KEEP_SHAPE.has(name)) return [demand];
  if (SUMMARISE.has(name)) return [];
  // An encoded secret often holds its settings too.
  if (name === "jsonencode" || name === "yamlencode") return [onIngredient(demand)];
  if (call.args.length === 1) return [{ ...demand, path: [] }];
  const isOffset = argument.kind === "literal" && typeof argument.value === "number";
  return isOffset ? [] : [onIngredient(demand)];
}

function ofSelectingFunction(name: string, call: Call, demand: Demand): Demand[][] | undefined {
  const onKeys = demand.path[0] === KEYS;
  const element = onElement(demand);
  const anyElement = element ? [inside(element, ANY_ELEMENT)] : [];
  const whole = { ...demand, path: [] };
  switch (name) {
    case "lookup":
      return [[inside(demand, stepFor(call.args[1]))], [], [demand]];
    case "element":
    case "one":
      return [[inside(demand, ANY_ELEMENT)]];
    case "slice":
    case "setsubtract":
      return [[demand]];
    case "toset":
      return [[onKeys ? whole : demand]];
    case "keys":
      return [[inside(whole, KEYS)]];
    case "values":
      return [anyElement];
    case "zipmap":
      return [onKeys ? [whole] : [], anyElement];
    case "flatten":
      return [[demand, inside(demand, ANY_ELEMENT), inside(demand, ANY_ELEMENT, ANY_ELEMENT)]];
    case "setproduct":
      return call.args.map(() => (element ? [element] : []));
    default:
      return undefined;
  }
}
