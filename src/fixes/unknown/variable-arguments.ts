// Finds what a module's variable is declared as, and what each call passes for it.

import type { Scope } from "../../eval/scope.ts";
import type { Expression } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { hasUnknown } from "../../value/value.ts";
import type { Cursor } from "../edit/cursor.ts";
import { argumentFor } from "../edit/definitions.ts";
import type { UnknownTrace } from "./unknown-trace.ts";

export interface PassedArgument {
  readonly node: Expression;
  /** It is undefined for a call that this root does not make. */
  readonly cursor: Cursor | undefined;
}

/**
 * What the calls of a module, anywhere in the repository, pass for a variable, if all are known.
 */
export function argumentsFor(
  name: string,
  { module, caller }: Scope,
  trace: UnknownTrace,
): PassedArgument[] | undefined {
  if (!caller) return undefined;
  return trace.fixContext.callsOf(module)?.flatMap(({ call: { block } }) => {
    const argument = attributeNamed(block, name);
    if (!argument) return [];
    const scopes = trace.scopesOf(module).filter((it) => {
      const call = it.caller?.call.block;
      return call?.file.path === block.file.path && call.start === block.start;
    });
    const scope = scopes.find((it) => hasUnknown(it.variable(name))) ?? scopes[0];
    return [{ node: argument.value, cursor: scope && argumentFor(scope, name) }];
  });
}

/** A variable's `type` and `default`, as written. */
export function typeAndDefaultOf(
  name: string,
  { module }: Scope,
): { type: Expression | undefined; defaultValue: Expression | undefined } {
  const block = module.variables.get(name);
  return {
    type: block && attributeNamed(block, "type")?.value,
    defaultValue: block && attributeNamed(block, "default")?.value,
  };
}

/** Keeps one of the module instances that each `module` block makes. */
export const onePerCall = (scopes: readonly Scope[]): Scope[] => [
  ...new Map(scopes.map((scope) => [scope.caller?.call, scope])).values(),
];
