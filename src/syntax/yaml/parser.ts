/**
 * Parses YAML by recursive descent, straight into the tree that HCL has. Libraries build a tree of
 * their own first, at many times the memory, and refuse indentation that `yamldecode` accepts.
 */

import type { SourceFile, Span } from "../../source/source-file.ts";
import type { Expression, ObjectEntry } from "../ast.ts";
import { trimmed } from "../body-builder.ts";
import { ParseError } from "../parse-error.ts";
import { Anchors } from "./anchors.ts";
import type { YamlTokenType } from "./lexer.ts";
import { asKey, asString, spellsNull, yamlScalar } from "./scalars.ts";
import { YamlTokenStream } from "./token-stream.ts";

/** Where a node stands, which decides what it can be. */
interface NodePosition {
  /** The column of the enclosing block collection. */
  readonly indent: number;
  /** A block collection may begin on the same line, as in `- a: 1`, a later line, or not at all. */
  readonly blocks: "sameLine" | "laterLine" | "none";
  /** A mapping's value may be a sequence that is indented no further than the key. */
  readonly inMapping: boolean;
}

const DOCUMENT: NodePosition = { indent: -1, blocks: "laterLine", inMapping: false };
const INLINE: NodePosition = { indent: -1, blocks: "none", inMapping: false };
const SCALARS = new Set<YamlTokenType>(["plain", "quoted", "literal", "folded"]);

/** Throws a `ParseError` where `yamldecode` fails. */
export function readYaml(file: SourceFile): Expression {
  return new YamlParser(new YamlTokenStream(file)).document();
}

class YamlParser {
  private readonly anchors = new Anchors();
  private depth = 0;

  constructor(private readonly tokens: YamlTokenStream) {}

  document(): Expression {
    const { tokens } = this;
    if (tokens.is("end")) throw tokens.error("There is no YAML document.");
    if (tokens.is("directive")) this.directives();
    else tokens.accept("---");
    const value = this.node(DOCUMENT);
    while (tokens.is("...")) tokens.take();
    if (tokens.is("---")) throw tokens.error("Only one YAML document is allowed.");
    if (!tokens.is("end")) throw tokens.error("This is out of place; check its indentation.");
    return value;
  }

  private directives(): void {
    const { tokens } = this;
    while (tokens.is("directive")) {
      const isKnown = /^%(?:YAML\s+1\.1(?!\S)|TAG\s)/.test(tokens.current.value);
      if (!isKnown) throw tokens.error("Only %YAML 1.1 is allowed.");
      tokens.take();
    }
    tokens.expect("---");
  }

  /** A value, with the anchor and the tag that it may have. */
  private node(place: NodePosition): Expression {
    const { tokens, anchors, depth } = this;
    let anchor: string | undefined;
    let tag: string | undefined;
    while ((tokens.is("anchor") || tokens.is("tag")) && this.isOwnProperty(place)) {
      if (tokens.is("anchor") && anchor === undefined) anchor = tokens.take().value.slice(1);
      else if (tokens.is("tag") && tag === undefined) tag = shortTag(tokens.take().value);
      else throw tokens.error("A value can have only one anchor and one tag.");
    }
    if (anchor === undefined) return this.content(place, tag);
    return anchors.define(anchor, depth, () => this.content(place, tag));
  }

  /** In `&a key: value`, the anchor is the key's and not the mapping's. */
  private isOwnProperty(place: NodePosition): boolean {
    return this.isInside(place) && !(this.mayStartBlock(place) && this.tokens.isAtKey());
  }

  /** Whether the next token is indented enough to belong to the node. */
  private isInside({ indent, inMapping }: NodePosition): boolean {
    const { type, startsLine, column } = this.tokens.current;
    if (!startsLine || column > indent) return true;
    if (column < indent) return false;
    return type === "literal" || type === "folded" || (type === "-" && inMapping);
  }

  private mayStartBlock({ blocks }: NodePosition): boolean {
    return blocks === "sameLine" || (blocks === "laterLine" && this.tokens.current.startsLine);
  }

  private content(place: NodePosition, tag: string | undefined): Expression {
    const { tokens, anchors } = this;
    const isInside = this.isInside(place);
    anchors.countWritten(this.depth);
    this.depth++;
    const collection = isInside ? this.collection(place) : undefined;
    this.depth--;
    if (collection) return withTag(collection, tag);
    if (isInside && SCALARS.has(tokens.current.type)) return this.scalar(tag);
    if (isInside && tokens.is("alias")) {
      const { start, value } = tokens.take();
      return anchors.resolve(value.slice(1), tokens.spanFrom(start), this.depth);
    }
    return this.omittedValue(tag);
  }

  private scalar(tag: string | undefined): Expression {
    const { type, start, value } = this.tokens.take();
    const span = this.tokens.spanFrom(start);
    // A folded scalar is read like a plain one, and then made a string: `>- yes` is "true".
    if (type === "folded") return asString(yamlScalar(span, value, false, tag), span);
    // A literal scalar is a string, unless it is empty or spells null.
    const isString = type === "quoted" || (type === "literal" && !spellsNull(value));
    return yamlScalar(span, value, isString, tag);
  }

  private omittedValue(tag?: string): Expression {
    return yamlScalar(this.tokens.spanFrom(this.tokens.previousEnd), "", false, tag);
  }

  private collection(place: NodePosition): Expression | undefined {
    const { tokens } = this;
    if (tokens.is("[")) return this.flowSequence();
    if (tokens.is("{")) return this.flowMapping();
    if (!this.mayStartBlock(place)) return undefined;
    if (tokens.is("-")) return this.blockSequence();
    return tokens.isAtKey() ? this.blockMapping() : undefined;
  }

  private blockSequence(): Expression {
    const { tokens } = this;
    const { start, column } = tokens.current;
    const place: NodePosition = { indent: column, blocks: "sameLine", inMapping: false };
    const items: Expression[] = [];
    do {
      tokens.take();
      items.push(this.node(place));
    } while (tokens.startsLineAt(column) && tokens.is("-"));
    return this.tuple(start, items);
  }

  private blockMapping(): Expression {
    const { tokens } = this;
    const { start, column } = tokens.current;
    const afterKey: NodePosition = { indent: column, blocks: "laterLine", inMapping: true };
    const afterIndicator: NodePosition = { indent: column, blocks: "sameLine", inMapping: true };
    const entries: ObjectEntry[] = [];
    do {
      const isExplicit = tokens.accept("?");
      const key = this.key(isExplicit ? afterIndicator : INLINE);
      const hasValue = (!isExplicit || tokens.startsLineAt(column)) && tokens.accept(":");
      const valuePlace = isExplicit ? afterIndicator : afterKey;
      this.addEntry(entries, key, hasValue ? valuePlace : undefined);
    } while (tokens.startsLineAt(column) && tokens.isAtKey());
    return this.object(start, entries);
  }

  private flowSequence(): Expression {
    const { tokens } = this;
    const { start } = tokens.take();
    const items: Expression[] = [];
    while (!tokens.is("]")) {
      if (tokens.is(",")) throw tokens.error("Expected a value.");
      items.push(tokens.isAtKey() ? this.flowPair() : this.node(INLINE));
      if (!tokens.accept(",")) break;
    }
    tokens.expect("]");
    return this.tuple(start, items);
  }

  /** `[a: 1]` holds a mapping with one entry. */
  private flowPair(): Expression {
    const { start } = this.tokens.current;
    const entries: ObjectEntry[] = [];
    this.anchors.countWritten(this.depth);
    this.depth++;
    this.flowEntry(entries);
    this.depth--;
    return this.object(start, entries);
  }

  private flowMapping(): Expression {
    const { tokens } = this;
    const { start } = tokens.take();
    const entries: ObjectEntry[] = [];
    while (!tokens.is("}")) {
      this.flowEntry(entries);
      if (!tokens.accept(",")) break;
    }
    tokens.expect("}");
    return this.object(start, entries);
  }

  private flowEntry(entries: ObjectEntry[]): void {
    this.tokens.accept("?");
    const key = this.key(INLINE);
    this.addEntry(entries, key, this.tokens.accept(":") ? INLINE : undefined);
  }

  private key(place: NodePosition): Expression {
    const { tokens } = this;
    const { start } = tokens.current;
    const key = this.node(place);
    // An alias gives its anchor's value, which is written elsewhere.
    return asKey(key, key.start < start ? tokens.spanFrom(start) : key);
  }

  /** Parses the key's value, if it has one. The key `<<` adds the entries of its value instead. */
  private addEntry(
    entries: ObjectEntry[],
    key: Expression,
    valuePlace: NodePosition | undefined,
  ): void {
    const { tokens } = this;
    const { file, start } = key;
    if (!valuePlace) this.anchors.countWritten(this.depth);
    const value = valuePlace ? this.node(valuePlace) : this.omittedValue();
    if (key.kind !== "literal" || key.value !== "<<") {
      entries.push({ file, start, end: tokens.previousEnd, key, value });
      return;
    }
    const merged = tokens.spanFrom(start);
    for (const entry of this.entriesToMerge(value, merged)) entries.push({ ...entry, merged });
  }

  private entriesToMerge(value: Expression, merge: Span): Iterable<ObjectEntry> {
    if (value.kind !== "object")
      throw new ParseError(merge, "Only a single mapping can be merged.");
    const isAlias = value.start < merge.start;
    if (!isAlias) {
      this.anchors.countCopies(value.entries.length);
      return value.entries;
    }
    // A key that the anchored mapping repeats is that mapping's fault, so only the last comes here.
    const byKey = new Map<unknown, ObjectEntry>();
    for (const entry of value.entries) {
      byKey.set(entry.key.kind === "literal" ? entry.key.value : entry, entry);
    }
    return byKey.values();
  }

  private tuple(start: number, items: readonly Expression[]): Expression {
    const { file, previousEnd: end } = this.tokens;
    return { kind: "tuple", file, start, end, items: trimmed(items) };
  }

  private object(start: number, entries: readonly ObjectEntry[]): Expression {
    const { file, previousEnd: end } = this.tokens;
    return { kind: "object", file, start, end, entries: trimmed(entries) };
  }
}

/** Gives "int" for `!!int` and for its long form. Any other tag stays as it is written. */
function shortTag(written: string): string {
  return written.replace(/^!!(.+)$|^!<tag:yaml\.org,2002:(.+)>$/, "$1$2");
}

function withTag(collection: Expression, tag: string | undefined): Expression {
  const expected = collection.kind === "object" ? "map" : "seq";
  if (tag !== undefined && tag !== expected) throw new ParseError(collection, "Unsupported tag.");
  return collection;
}
