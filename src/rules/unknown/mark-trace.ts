// Traces a sensitive or ephemeral value back to the place that marks it.
import { headerOf } from "../../config/module.ts";
import { referenceAt } from "../../config/references.ts";
import type { Scope } from "../../eval/scope.ts";
import { declaredMarks } from "../../eval/variable.ts";
import { code, term } from "../../support/wording.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed, childrenOf } from "../../syntax/walk.ts";
import { deepMarks, SENSITIVE } from "../../value/value.ts";
import { quote } from "../places.ts";
import type { Note } from "../rule.ts";

/** The steps from where the mark is put on to the expression. Empty if that cannot be found. */
export function markTrace(expression: Expression, scope: Scope, mark: number): Note[] {
  return new MarkTracer(mark).inExpression(expression, scope) ?? [];
}

class MarkTracer {
  readonly #word: string;
  readonly #visited = new Set<Expression>();

  constructor(private readonly mark: number) {
    this.#word = mark === SENSITIVE ? "sensitive" : "ephemeral";
  }

  inExpression(node: Expression, scope: Scope): Note[] | undefined {
    if (this.#visited.has(node)) return undefined;
    this.#visited.add(node);
    if (node.kind === "call" && node.name === "nonsensitive") return undefined;
    if (node.kind === "call" && node.name === this.#word)
      return [{ span: node, note: `${term(node.name)} marks the value here` }];
    const address = referenceAt(node.kind === "attribute" ? ownerOf(node) : node);
    if (address !== undefined && this.#isMarked(node, scope))
      return this.#behind(address, node, scope);
    if (address !== undefined) return undefined;
    return this.#inAny(childrenOf(node), scope);
  }

  #inAny(nodes: readonly Expression[], scope: Scope): Note[] | undefined {
    for (const node of nodes) {
      const trace = this.inExpression(node, scope);
      if (trace) return trace;
    }
    return undefined;
  }

  #isMarked(node: Expression, scope: Scope): boolean {
    return (deepMarks(scope.inspect(node)) & this.mark) !== 0;
  }

  #behind(address: string, node: Expression, scope: Scope): Note[] | undefined {
    const [kind, name = ""] = address.split(".");
    if (kind === "var") return this.#inVariable(name, scope);
    if (kind === "module") return this.#inOutputs(name, node, scope);
    const local = kind === "local" ? scope.module.locals.get(name) : undefined;
    if (local) {
      const step = { span: local, note: `it becomes part of ${code(address)}` };
      return this.inExpression(local.value, scope)?.concat(step);
    }
    const resource = scope.module.resources.get(address);
    if (!resource) return undefined;
    const read = node.kind === "attribute" ? node.name : undefined;
    const written = allAttributes(resource.block).filter((it) => it.name === read);
    const inArguments = this.#inAny(
      written.map(({ value }) => value),
      scope,
    );
    const note = `the provider marks ${quote(node)} as ${this.#word}`;
    return inArguments ?? [{ span: node, note }];
  }

  #declaration(block: Block, name: string): Note[] | undefined {
    if ((declaredMarks(block) & this.mark) === 0) return undefined;
    const span = attributeNamed(block, this.#word) ?? headerOf(block);
    return [{ span, note: `${term(name)} is declared ${this.#word}` }];
  }

  #inVariable(name: string, { module, caller }: Scope): Note[] | undefined {
    const block = module.variables.get(name);
    const declared = block && this.#declaration(block, `var.${name}`);
    const argument = caller && attributeNamed(caller.call.block, name);
    if (declared || !argument) return declared;
    const step = {
      span: argument,
      note: `passed to ${code(caller.call.address)} as ${term(name)}`,
    };
    return this.inExpression(argument.value, caller.scope)?.concat(step);
  }

  #inOutputs(callName: string, node: Expression, scope: Scope): Note[] | undefined {
    const call = scope.module.calls.get(callName);
    const [child] = call ? scope.children(call) : [];
    if (!child) return undefined;
    const outputs = [...child.module.outputs];
    const named = outputs.filter(([name]) => namesAlong(node).includes(name));
    for (const [name, block] of named.length > 0 ? named : outputs) {
      const value = attributeNamed(block, "value")?.value;
      const trace =
        this.#declaration(block, `module.${callName}.${name}`) ??
        (value && this.inExpression(value, child));
      if (trace) return trace;
    }
    return undefined;
  }
}

/** The reference that a chain of attributes and indexes starts with. */
function ownerOf(node: Expression): Expression {
  const isStep = node.kind === "attribute" || node.kind === "index";
  return isStep && referenceAt(node) === undefined ? ownerOf(node.source) : node;
}

function namesAlong(node: Expression): string[] {
  if (node.kind === "attribute") return [...namesAlong(node.source), node.name];
  return node.kind === "index" ? namesAlong(node.source) : [];
}
