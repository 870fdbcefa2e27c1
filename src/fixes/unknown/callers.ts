import type { Scope } from "../../eval/scope.ts";
import type { Expression } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { hasUnknown } from "../../value/value.ts";
import type { Fault } from "./fault.ts";
import { argumentFor, type Point } from "../edit/expression-cursor.ts";

export interface Argument {
  readonly node: Expression;
  /** Undefined for a call that this root does not make. */
  readonly point: Point | undefined;
}

/** What the calls of a module, anywhere in the repository, pass for a variable. Undefined if they are not all known. */
export function argumentsFor(
  name: string,
  { module, caller }: Scope,
  fault: Fault,
): Argument[] | undefined {
  return (
    caller &&
    fault.workshop.callsOf(module)?.flatMap(({ call: { block } }) => {
      const own = fault
        .scopesOf(module)
        .filter(
          (it) =>
            it.caller?.call.block.file.path === block.file.path &&
            it.caller.call.block.start === block.start,
        );
      const scope = own.find((it) => hasUnknown(it.variable(name))) ?? own[0];
      const argument = attributeNamed(block, name);
      return argument ? [{ node: argument.value, point: scope && argumentFor(scope, name) }] : [];
    })
  );
}

/** A variable's `type` and `default`, as written. */
export function declarationOf(
  name: string,
  { module }: Scope,
): { type: Expression | undefined; initial: Expression | undefined } {
  const block = module.variables.get(name);
  return {
    type: block && attributeNamed(block, "type")?.value,
    initial: block && attributeNamed(block, "default")?.value,
  };
}
