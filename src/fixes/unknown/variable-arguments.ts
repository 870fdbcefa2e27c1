import type { Scope } from "../../eval/scope.ts";
import type { Expression } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { hasUnknown } from "../../value/value.ts";
import { argumentFor, type Cursor } from "../edit/cursor.ts";
import type { UnknownTrace } from "./unknown-trace.ts";

export interface PassedArgument {
  readonly node: Expression;
  /** Undefined for a call that this root does not make. */
  readonly cursor: Cursor | undefined;
}

/**
 * What the calls of a module, anywhere in the repository, pass for a variable. Undefined if they
 * are not all known.
 */
export function argumentsFor(
  name: string,
  { module, caller }: Scope,
  trace: UnknownTrace,
): PassedArgument[] | undefined {
  return (
    caller &&
    trace.fixContext.callsOf(module)?.flatMap(({ call: { block } }) => {
      const own = trace
        .scopesOf(module)
        .filter(
          (it) =>
            it.caller?.call.block.file.path === block.file.path &&
            it.caller.call.block.start === block.start,
        );
      const scope = own.find((it) => hasUnknown(it.variable(name))) ?? own[0];
      const argument = attributeNamed(block, name);
      return argument ? [{ node: argument.value, cursor: scope && argumentFor(scope, name) }] : [];
    })
  );
}

/** A variable's `type` and `default`, as written. */
export function typeAndDefaultOf(
  name: string,
  { module }: Scope,
): { type: Expression | undefined; initial: Expression | undefined } {
  const block = module.variables.get(name);
  return {
    type: block && attributeNamed(block, "type")?.value,
    initial: block && attributeNamed(block, "default")?.value,
  };
}
