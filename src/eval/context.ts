import type { Value } from "../value/value.ts";
import type { Instance } from "./resources/expansion.ts";
import type { Scope } from "./scope.ts";

/** A name bound by a `for`, a `dynamic` block, a splat or a template's variables. */
export interface Binding {
  readonly name: string;
  readonly value: Value;
  readonly outer: Binding | undefined;
}

/** Where an expression is evaluated. */
export interface Context {
  readonly scope: Scope;
  /** What `count` and `each` refer to. */
  readonly instance: Instance | undefined;
  readonly bindings: Binding | undefined;
}

/** No identifier can take this name. */
export const SPLAT_ITEM = "*";

export function bind({ scope, instance, bindings }: Context, name: string, value: Value): Context {
  return { scope, instance, bindings: { name, value, outer: bindings } };
}

export function boundValue(context: Context, name: string): Value | undefined {
  let binding = context.bindings;
  while (binding && binding.name !== name) binding = binding.outer;
  return binding?.value;
}
