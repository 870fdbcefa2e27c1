import { UnreadableFile } from "../../source/errors.ts";
import type { Span } from "../../source/source-file.ts";
import type { Expression } from "../ast.ts";
import { checkNesting, checkWrittenValues, MAX_ALIASED_VALUES } from "../limits.ts";
import { ParseError } from "../parse-error.ts";

interface Anchor {
  readonly value: Expression;
  /** How many values it holds and how deep they go, with its own aliases written out. */
  readonly size: number;
  readonly height: number;
}

/** Resolves a YAML document's aliases, and keeps what it expands to within the limits. */
export class Anchors {
  /** An anchor is undefined while its own value is being read. */
  private readonly anchors = new Map<string, Anchor | undefined>();
  private written = 0;
  private copied = 0;
  private deepest = 0;

  countWritten(depth: number): void {
    checkWrittenValues(++this.written);
    this.reach(depth);
  }

  countCopies(count: number): void {
    this.copied += count;
    if (this.copied > MAX_ALIASED_VALUES) {
      throw new UnreadableFile(`its aliases stand for more than ${MAX_ALIASED_VALUES} values`);
    }
  }

  define(name: string, depth: number, parseValue: () => Expression): Expression {
    const sizeBefore = this.written + this.copied;
    const deepestBefore = this.deepest;
    this.anchors.set(name, undefined);
    this.deepest = depth;
    const value = parseValue();
    const size = this.written + this.copied - sizeBefore;
    this.anchors.set(name, { value, size, height: this.deepest - depth });
    this.reach(deepestBefore);
    return value;
  }

  resolve(name: string, span: Span, depth: number): Expression {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      throw new ParseError(span, "An alias must come after the whole of its anchor's value.");
    }
    this.countCopies(anchor.size);
    this.reach(depth + anchor.height);
    return anchor.value;
  }

  private reach(depth: number): void {
    checkNesting(depth);
    this.deepest = Math.max(this.deepest, depth);
  }
}
