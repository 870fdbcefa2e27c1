// Records, while a root is evaluated, which texts were made from which values.
import type { Observer } from "../eval/plan.ts";
import { memo } from "../support/memo.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import { formatNumber } from "../value/convert.ts";
import { elementsOf, isMapping, type Mapping, type Value } from "../value/value.ts";
import { isSecretEntry } from "./names.ts";

export interface Evaluation {
  readonly node: Expression;
  readonly value: Value;
}

/** An evaluation, with those that it directly asked for. */
export interface Step extends Evaluation {
  readonly operands: readonly Evaluation[];
  /** The strings, numbers and keys in its value that no earlier value held. */
  readonly newTexts: readonly string[];
}

const COMPUTING = new Set<Expression["kind"]>([
  "call",
  "template",
  "templateLoop",
  "binary",
  "unary",
]);

/** The functions that bring in text which the configuration's own syntax does not show. */
const READING = /^(?:core::)?(?:file|templatefile|templatestring|(?:json|yaml|csv)decode)$/;

export const isReading = (node: Expression): node is Call =>
  node.kind === "call" && READING.test(node.name);

/** The text of a string or a number, as a message would show it. */
export function scalarText(value: Value): string | undefined {
  if (value.kind === "string") return value.value;
  return value.kind === "number" ? formatNumber(value.value) : undefined;
}

export class Recording {
  /** The steps that computed a new text or read one, in order. */
  readonly steps: Step[] = [];
  /** The steps of each call that reads or decodes text. */
  readonly readings = new Map<Expression, Step[]>();
  /** The values met under a key such as `password`, which may itself have been computed. */
  readonly underSecretKeys: Value[] = [];
  readonly texts = new Set<string>();
  readonly #visited = new WeakSet<Value>();
  readonly #results = new Map<Expression, Set<unknown>>();

  /** One plan may ask another for a value, so each counts depth with an observer of its own. */
  newObserver(): Observer {
    // For each depth, these are the finished evaluations whose parent is still under way.
    const pending: Evaluation[][] = [];
    return (node, value, depth) => {
      const operands = pending[depth + 1] ?? [];
      pending.length = depth + 1;
      if (depth > 0) (pending[depth] ??= []).push({ node, value });
      this.#record(node, value, operands);
    };
  }

  #record(node: Expression, value: Value, operands: readonly Evaluation[]): void {
    const newTexts: string[] = [];
    this.#collect(value, newTexts);
    const step = { node, value, operands, newTexts };
    if (isReading(node) && this.#isNewResult(step)) {
      memo(this.readings, node, () => []).push(step);
      this.steps.push(step);
    } else if (newTexts.length > 0 && COMPUTING.has(node.kind)) {
      this.steps.push(step);
    }
  }

  #isNewResult({ node, value }: Evaluation): boolean {
    const results = memo(this.#results, node, () => new Set());
    const result = scalarText(value) ?? value.origin ?? value;
    return results.size < results.add(result).size;
  }

  #collect(value: Value, newTexts: string[]): void {
    const add = (text: string): void => {
      if (this.texts.size < this.texts.add(text).size) newTexts.push(text);
    };
    const text = scalarText(value);
    if (text !== undefined) {
      add(text);
      return;
    }
    if (this.#visited.has(value)) return;
    this.#visited.add(value);
    if (isMapping(value)) {
      for (const key of value.entries.keys()) add(key);
      this.#noteSecretKeys(value);
    }
    for (const element of elementsOf(value)) this.#collect(element, newTexts);
  }

  #noteSecretKeys(mapping: Mapping): void {
    for (const [key, value] of mapping.entries) {
      const siblingTexts = (): string[] =>
        elementsOf(mapping).flatMap((it) => (it !== value && it.kind === "string" ? it.value : []));
      if (isSecretEntry(key, siblingTexts)) this.underSecretKeys.push(value);
    }
  }
}
