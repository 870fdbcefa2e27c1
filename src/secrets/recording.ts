// Records, while a root is evaluated, which texts were made from which values.
import type { Observer } from "../eval/plan.ts";
import { memo } from "../support/memo.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import { formatNumber } from "../value/convert.ts";
import { elementsOf, isMapping, isSequence, type Mapping, type Value } from "../value/value.ts";
import { isSecretEntry, mayBeSecretEntry } from "./names.ts";

export interface EvaluatedNode {
  readonly node: Expression;
  readonly value: Value;
}

/** An evaluation, with those that it directly asked for. */
export interface RecordedStep extends EvaluatedNode {
  readonly operands: readonly EvaluatedNode[];
  /** The strings, numbers and keys in its value that no earlier value held. */
  readonly newTexts: readonly string[];
}

interface Operand extends EvaluatedNode {
  readonly depth: number;
}

const LEAST_WEIGHT_REMEMBERED = 8;

const COMPUTING = new Set<Expression["kind"]>([
  "call",
  "template",
  "templateLoop",
  "binary",
  "unary",
]);

/** The functions that bring in text which the configuration's own syntax does not show. */
const READING = /^(?:core::)?(?:file|templatefile|templatestring|(?:json|yaml|csv)decode)$/;

export const readsText = ({ name }: Call): boolean => READING.test(name);

export const isReading = (node: Expression): node is Call =>
  node.kind === "call" && readsText(node);

/** The text of a string or a number, as a message would show it. */
export function scalarText(value: Value): string | undefined {
  if (value.kind === "string") return value.value;
  return value.kind === "number" ? formatNumber(value.value) : undefined;
}

export class Recording {
  /** The steps that computed a new text or read one, in order. */
  readonly steps: RecordedStep[] = [];
  /** The steps of each call that reads or decodes text. */
  readonly readings = new Map<Expression, RecordedStep[]>();
  /** The values met under a key such as `password`, which may itself have been computed. */
  readonly underSecretKeys = new Set<Value>();
  readonly texts = new Set<string>();
  readonly #visited = new WeakSet<object>();
  readonly #results = new Map<Expression, Set<unknown>>();
  /** The keys that are in `texts`, and under which no value is a secret. */
  readonly #plainKeys = new Set<string>();

  /** One plan may ask another for a value, so each counts depth with an observer of its own. */
  newObserver(): Observer {
    // These are the finished evaluations whose parent is still under way, the deepest last.
    const pending: Operand[] = [];
    return (node, value, depth) => {
      const finished = { node, value, depth };
      const newTexts: string[] = [];
      this.#collect(value, newTexts);
      const isNewReading = isReading(node) && this.#isNewResult(finished);
      if (isNewReading || (newTexts.length > 0 && COMPUTING.has(node.kind))) {
        const step = { node, value, operands: operandsAt(pending, depth), newTexts };
        this.steps.push(step);
        if (isNewReading) memo(this.readings, node, () => []).push(step);
      }
      while ((pending.at(-1)?.depth ?? 0) > depth) pending.pop();
      if (depth > 0) pending.push(finished);
    };
  }

  /** Takes in a value that no expression gave. */
  add(value: Value): void {
    this.#collect(value, []);
  }

  #isNewResult({ node, value }: EvaluatedNode): boolean {
    const results = memo(this.#results, node, () => new Set());
    const result = scalarText(value) ?? value.origin ?? value;
    if (results.has(result)) return false;
    results.add(result);
    return true;
  }

  #collect(value: Value, newTexts: string[]): void {
    const text = scalarText(value);
    if (text !== undefined) this.#addText(text, newTexts);
    else if (isSequence(value) && this.#isFirstVisit(value, value.items))
      for (const item of value.items) this.#collect(item, newTexts);
    else if (isMapping(value) && this.#isFirstVisit(value, value.entries)) {
      for (const key of value.entries.keys()) this.#addKey(key, value, newTexts);
      for (const element of value.entries.values()) this.#collect(element, newTexts);
    }
  }

  /**
   * To go through a small collection again costs less than to remember it. A copy with other marks
   * or causes shares its elements.
   */
  #isFirstVisit({ weight }: Value, elements: object): boolean {
    if (weight < LEAST_WEIGHT_REMEMBERED) return true;
    if (this.#visited.has(elements)) return false;
    this.#visited.add(elements);
    return true;
  }

  #addText(text: string, newTexts: string[]): void {
    if (this.texts.has(text)) return;
    this.texts.add(text);
    newTexts.push(text);
  }

  #addKey(key: string, mapping: Mapping, newTexts: string[]): void {
    if (this.#plainKeys.has(key)) return;
    this.#addText(key, newTexts);
    const value = mapping.entries.get(key);
    if (!value || !mayBeSecretEntry(key)) {
      this.#plainKeys.add(key);
      return;
    }
    const siblingTexts = (): string[] =>
      elementsOf(mapping).flatMap((it) => (it !== value && it.kind === "string" ? it.value : []));
    if (isSecretEntry(key, siblingTexts)) this.underSecretKeys.add(value);
  }
}

/** What the evaluation that has just finished at this depth asked for directly. */
function operandsAt(pending: readonly Operand[], depth: number): EvaluatedNode[] {
  const start = pending.findLastIndex((it) => it.depth <= depth) + 1;
  return pending.slice(start).filter((it) => it.depth === depth + 1);
}
