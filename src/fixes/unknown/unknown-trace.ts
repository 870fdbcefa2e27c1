import type { Module } from "../../config/module.ts";
import type { Repetition } from "../../eval/resources/expansion.ts";
import type { Scope } from "../../eval/scope.ts";
import { allScopes } from "../../eval/sweep.ts";
import type { RepetitionEvidence } from "../../rules/repeated-blocks.ts";
import { isDeferral } from "../../rules/unknown/trace.ts";
import type { Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { isSource, type Cause, type Source, type Step } from "../../value/cause.ts";
import { LimitExceeded } from "../../value/limits.ts";
import { causeOf } from "../../value/unknown.ts";
import { mayHoldUnknown } from "../../value/value.ts";
import { cursorsAt, holdsUnknown, valueAt, type Cursor } from "../edit/cursor.ts";
import { MOST_INSTANCES, MOST_VISITS } from "../edit/limits.ts";
import { findNode } from "../edit/references.ts";
import type { TextEdit } from "../edit/text-edits.ts";
import type { Fixable, FixContext } from "../engine/proposal.ts";

/**
 * One way to make part of a value known. A proposal is made of several, and their texts are
 * Markdown.
 */
export interface PartialFix {
  readonly title: string;
  readonly effect: string;
  readonly changes: readonly TextEdit[];
}

/**
 * A `count` or `for_each` that is unknown, with the sources of its unknowns and the steps that
 * carry them to it.
 */
export class UnknownTrace {
  /** The nearest step comes first. Those behind a deferred data source are left out. */
  readonly steps: Step[] = [];
  readonly sources: Source[] = [];
  readonly #scopes = new Map<Module, Scope[]>();
  #visits = 0;

  private constructor(
    readonly scope: Scope,
    readonly block: Block,
    readonly repetition: Repetition,
    readonly fixContext: FixContext,
  ) {
    for (const it of allScopes(scope.plan)) {
      const known = memo(this.#scopes, it.module, () => []);
      // Every call is kept, however many instances the others have.
      if (known.length < MOST_INSTANCES || known.at(-1)?.caller?.call !== it.caller?.call)
        known.push(it);
    }
    const values = [scope, ...this.scopesOf(scope.module)]
      .flatMap((it) => it.expansion(block).repetition ?? [])
      .filter((it) => it.verdict.kind === "unknown");
    const causes = new Set<Cause>([causeOf(values.map(({ value }) => value))]);
    for (const cause of causes) {
      if (cause.kind === "join") for (const it of cause.causes) causes.add(it);
      else if (isSource(cause)) this.sources.push(cause);
      else {
        this.steps.push(cause);
        if (!isDeferral(cause)) causes.add(cause.from);
      }
    }
  }

  static of(found: Fixable<RepetitionEvidence>, fixContext: FixContext): UnknownTrace | undefined {
    const { scope, evidence } = found;
    if (!scope || evidence.repetition.verdict.kind !== "unknown") return undefined;
    return new UnknownTrace(scope, evidence.block, evidence.repetition, fixContext);
  }

  /** The instances of a module in this root. */
  scopesOf(module: Module): readonly Scope[] {
    return this.#scopes.get(module) ?? [];
  }

  moduleOf({ file }: Span): Module | undefined {
    return [...this.#scopes.keys()].find(({ files }) =>
      files.some(({ source }) => source === file),
    );
  }

  /** An expression in every context of this root. */
  cursorsAt(node: Expression): Cursor[] {
    this.#spend();
    const module = this.moduleOf(node);
    return (module ? this.scopesOf(module) : []).flatMap((scope) => cursorsAt(scope, node));
  }

  /** Whether an expression may hold an unknown, here or in another instance of its module. */
  isComputed(cursor: Cursor): boolean {
    this.#spend();
    const mayBeUnknown = (it: Cursor): boolean => mayHoldUnknown(valueAt(it));
    return mayBeUnknown(cursor) || this.cursorsAt(cursor.node).some(mayBeUnknown);
  }

  /** The expression at a place, in the first context where it holds an unknown. */
  unknownAt(span: Span): Cursor | undefined {
    const module = this.moduleOf(span);
    const scopes = module ? this.scopesOf(module) : [];
    const [first] = scopes;
    const node = first && findNode(span, first)?.node;
    if (!node) return undefined;
    for (const scope of scopes) {
      const cursor = cursorsAt(scope, node).find(holdsUnknown);
      if (cursor) return cursor;
    }
    return undefined;
  }

  /** Counts a look-up. Locals that refer to each other could keep a search going for ever. */
  #spend(): void {
    if (++this.#visits > MOST_VISITS)
      throw new LimitExceeded("the value is too involved to rewrite");
  }

  /** The tests, calls or keys that the unknown passes through, farthest first. */
  stepCursors(kind: Step["kind"], ...subjects: readonly string[]): Cursor[] {
    const steps = this.steps.filter(
      (step) => step.kind === kind && (subjects.length === 0 || subjects.includes(step.subject)),
    );
    return [...new Set(steps.map(({ span }) => span))]
      .reverse()
      .flatMap((span) => this.unknownAt(span) ?? []);
  }
}
