// Collects the written text that is secret: its places, and the strings that it spells.
import { textOf, type SourceFile, type Span } from "../source/source-file.ts";
import type { Expression } from "../syntax/ast.ts";
import type { Demand } from "./demand.ts";

/** Under a name such as `tokens`, a shorter number is a count or a limit. */
const FEWEST_DIGITS = 5;

/** Whether a text is only a few symbols at a time, as separators and operators are. */
export function isPunctuation(text: string): boolean {
  return !/[\p{L}\p{N}]|\S{4}/u.test(text);
}

export class SecretText {
  /** The expressions whose whole value is secret. */
  readonly nodes = new Set<Span>();
  /** No line that one of these touches may be shown. */
  readonly spans: Span[] = [];
  /** The files that hold one of the spans. */
  readonly files = new Set<SourceFile>();
  readonly strings = new Set<string>();

  addAll({ nodes, spans, strings }: SecretText): void {
    for (const node of nodes) this.nodes.add(node);
    for (const span of spans) this.addSpan(span);
    for (const text of strings) this.strings.add(text);
  }

  addSpan(span: Span): void {
    this.spans.push(span);
    this.files.add(span.file);
  }

  /** Returns whether the string or number could tell a reader anything. */
  addScalar(scalar: string | number, demand: Demand): boolean {
    const text = String(scalar);
    if (text.trim() === "" || text === "true" || text === "false") return false;
    const isSmallNumber = typeof scalar === "number" && text.length < FEWEST_DIGITS;
    if (isSmallNumber && (demand.isByName || demand.mayBePublic)) return false;
    this.strings.add(text);
    return true;
  }

  addLiteral(node: Expression, demand: Demand): void {
    const scalar = node.kind === "literal" ? node.value : textOf(node);
    if (scalar === null || typeof scalar === "boolean" || !this.addScalar(scalar, demand)) return;
    this.nodes.add(node);
    this.addSpan(node);
    // Escapes and heredocs make the spelling differ from the value.
    this.strings.add(textOf(node).replace(/^"(.*)"$/s, "$1"));
  }
}
