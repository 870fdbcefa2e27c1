import { readFileSync } from "node:fs";
import type { Parser } from "web-tree-sitter";
import { assetPath } from "../../support/assets.ts";

/** The grammar's nodes that lowering needs. The children of any other node take its place. */
const BRANCHES = [
  "attribute",
  "block",
  "expression",
  "conditional",
  "unary_operation",
  "binary_operation",
  "function_call",
  "tuple",
  "object",
  "object_elem",
  "for_tuple_expr",
  "for_object_expr",
  "for_cond",
  "new_index",
  "attr_splat",
  "full_splat",
  "quoted_template",
  "template_interpolation",
  "template_for",
  "template_for_start",
  "template_if",
  "template_if_intro",
] as const;
const LEAVES = [
  "identifier",
  "block_start",
  "variable_expr",
  "numeric_lit",
  "string_lit",
  "get_attr",
  "legacy_index",
  "ellipsis",
  "template_for_end",
  "template_else_intro",
  "template_if_end",
] as const;
export type Kind = (typeof BRANCHES)[number] | (typeof LEAVES)[number];

/** Its positions are in the outline, so one tree serves every text that has that outline. */
export interface Node {
  readonly kind: Kind;
  readonly start: number;
  readonly end: number;
  readonly children: readonly Node[];
}

/** The cache is emptied when its outlines add up to this many characters. */
const CACHE_SIZE = 2_000_000;
const NO_CHILDREN: readonly Node[] = [];

/** Offsets, in 32-bit words, in tree-sitter's `SubtreeHeapData`. */
const [PADDING, SIZE, CHILD_COUNT, SYMBOL] = [1, 4, 9, 10];

class TreeReader {
  private readonly kinds: (Kind | undefined)[];
  private readonly isLeaf: boolean[];
  private readonly cache = new Map<string, readonly Node[] | undefined>();
  private cachedSize = 0;

  constructor(
    readonly parser: Parser,
    private readonly memory: { readonly buffer: ArrayBuffer },
  ) {
    const names = Array.from(parser.language?.types ?? []);
    this.kinds = names.map((name) => [...BRANCHES, ...LEAVES].find((kind) => kind === name));
    this.isLeaf = names.map((name) => LEAVES.some((kind) => kind === name));
  }

  treeOf(outline: string): readonly Node[] | undefined {
    const known = this.cache.get(outline);
    if (known) return known;
    if ((this.cachedSize += outline.length) > CACHE_SIZE) {
      this.cache.clear();
      this.cachedSize = outline.length;
    }
    const nodes = this.parse(outline);
    this.cache.set(outline, nodes);
    return nodes;
  }

  private parse(outline: string): readonly Node[] | undefined {
    // Error recovery can take quadratic time, and its result would not be used.
    const tree = this.parser.parse(outline, null, { progressCallback: ({ hasError }) => hasError });
    if (!tree) {
      this.parser.reset();
      return undefined;
    }
    const root = tree.rootNode;
    const nodes = root.hasError ? undefined : this.copy(root.id);
    tree.delete();
    return nodes;
  }

  /**
   * Copies a tree out of wasm memory, as the public API costs several calls into wasm per node. A `Subtree` is two words: a small
   * leaf packed in place, or a pointer to heap data that its children precede. Lengths are in bytes of UTF-16.
   */
  private copy(address: number): Node[] {
    const words = new Int32Array(this.memory.buffer);
    const word = (index: number): number => words[index] ?? 0;
    const top: Node[] = [];
    const [slots, parents] = [[address >>> 2], [top]];
    let offset = 0;
    for (let slot = slots.pop(); slot !== undefined; slot = slots.pop()) {
      const siblings = parents.pop() ?? top;
      const isPacked = (word(slot) & 1) === 1;
      const heap = word(slot) >>> 2;
      const symbol = isPacked ? (word(slot) >>> 8) & 0xff : word(heap + SYMBOL) & 0xffff;
      const start =
        offset + ((isPacked ? (word(slot + 1) >>> 16) & 0xff : word(heap + PADDING)) >> 1);
      const end = start + ((isPacked ? word(slot + 1) >>> 24 : word(heap + SIZE)) >> 1);
      const childCount = isPacked || this.isLeaf[symbol] ? 0 : word(heap + CHILD_COUNT);
      const kind = this.kinds[symbol];
      const children = kind && childCount > 0 ? [] : undefined;
      if (kind) siblings.push({ kind, start, end, children: children ?? NO_CHILDREN });
      if (childCount === 0) offset = end;
      for (let fromLast = 1; fromLast <= childCount; fromLast++) {
        slots.push(heap - 2 * fromLast);
        parents.push(children ?? siblings);
      }
    }
    return top;
  }
}

/** Node's types leave WebAssembly out. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { readonly buffer: ArrayBuffer };
};

let loading: Promise<void> | undefined;
let reader: TreeReader | undefined;

async function load(): Promise<void> {
  const { Language, Parser } = await import("web-tree-sitter");
  const wasmMemory = new WebAssembly.Memory({ initial: 512, maximum: 32768 });
  await Parser.init({ wasmMemory, wasmBinary: readFileSync(assetPath("web-tree-sitter.wasm")) });
  const language = await Language.load(readFileSync(assetPath("tree-sitter-hcl.wasm")));
  reader = new TreeReader(new Parser().setLanguage(language), wasmMemory);
}

/** After this, all parsing is synchronous. */
export function loadParser(): Promise<void> {
  return (loading ??= load());
}

/** The top-level nodes of an outline, or undefined if the grammar refuses it. */
export function treeOf(outline: string): readonly Node[] | undefined {
  if (!reader) throw new Error("loadParser() must finish before anything is parsed");
  return reader.treeOf(outline);
}

/** For a child that the grammar guarantees. A negative position counts from the end. */
export function child(node: Node, position: number): Node {
  const found = node.children[position < 0 ? node.children.length + position : position];
  if (!found) throw new Error(`${node.kind} has no child ${position}`);
  return found;
}
