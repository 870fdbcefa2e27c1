// Evaluates the arguments of one Terragrunt file, with Terraform's evaluator.
import { posix } from "node:path";
import type { ConfigFile } from "../../config/module.ts";
import { evaluate } from "../../eval/expressions/evaluate.ts";
import type { CallSite } from "../../eval/expressions/file-functions.ts";
import { Scope, type Cells } from "../../eval/scope.ts";
import type { Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code } from "../../support/wording.ts";
import type { Attribute, Body, Expression } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import type { Value } from "../../value/value.ts";
import type { Evaluation } from "./evaluation.ts";
import { memberAt, namespaceOf, wholeValue, type Namespace } from "./namespace.ts";
import type { Tracked } from "./provenance.ts";

/** What a file gets from the configuration that it is part of. */
export interface FileSurroundings {
  readonly names: (file: FileScope) => Namespace;
  readonly call: (args: readonly Value[], site: CallSite, file: FileScope) => Value | undefined;
}

export class FileScope {
  readonly folder: string;
  readonly #scope: Scope;
  readonly #cells: Cells<Span> = new Map();
  readonly #results = new Map<Span, Tracked>();
  readonly #sharedResults: Map<Span, Tracked>;
  #names: Namespace | undefined;

  constructor(
    private readonly evaluation: Evaluation,
    readonly path: string,
    readonly file: ConfigFile,
    { names, call }: FileSurroundings,
  ) {
    const { plan, shared } = evaluation;
    this.folder = posix.dirname(path);
    this.#sharedResults = memo(shared.arguments, path, () => new Map());
    this.#scope = new Scope(plan, plan.root.module, undefined, {
      reference: (node, context) => {
        const member = memberAt(node, (this.#names ??= names(this)), context);
        return member && wholeValue(member);
      },
      call: (node, args, context) => call(args, { node, context }, this),
    });
  }

  /** A failure gives an opaque value, and is listed as skipped. `span` is the whole argument. */
  track(expression: Expression, span: Span, name: string): Tracked {
    const known = this.#results.get(expression) ?? this.#sharedResults.get(expression);
    if (known) return known;
    const tracked = this.evaluation.track(span, () => this.#evaluate(expression, name));
    const { dependsOnConfig, dependsOnUnit } = tracked.provenance;
    const results = dependsOnConfig || dependsOnUnit ? this.#results : this.#sharedResults;
    results.set(expression, tracked);
    return tracked;
  }

  valueOf(attribute: Attribute): Value {
    return this.evaluation.use(this.track(attribute.value, attribute, attribute.name));
  }

  argument(body: Body, name: string): Value | undefined {
    const attribute = attributeNamed(body, name);
    return attribute && this.valueOf(attribute);
  }

  argumentsOf(attributes: readonly Attribute[]): ReturnType<typeof namespaceOf> {
    const named = attributes.map((attribute) => [attribute.name, attribute] as const);
    return namespaceOf(named, (attribute) => this.valueOf(attribute));
  }

  get locals(): Attribute[] {
    const blocks = this.file.body.blocks.filter(({ type }) => type === "locals");
    return blocks.flatMap(({ attributes }) => attributes);
  }

  #evaluate(expression: Expression, name: string): Value {
    const scope = this.#scope;
    const symbol = `${this.file.source.path} ${name}`;
    const value = scope.cell(this.#cells, expression, expression, symbol, () => {
      const result = evaluate(expression, scope.context);
      if (result.kind === "error")
        scope.plan.inputs.skip(expression, `${code(name)} is opaque, since its evaluation fails`);
      return result;
    });
    for (const event of scope.events.splice(0)) this.evaluation.note({ kind: "event", event });
    return value;
  }
}

/** A file's body or one of its blocks, with the scope in which it is evaluated. */
export interface Section<Content extends Body = Body> {
  readonly scope: FileScope;
  readonly body: Content;
}
