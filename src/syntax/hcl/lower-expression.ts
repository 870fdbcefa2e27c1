import type { BinaryOperator, Expression, For, ObjectEntry } from "../ast.ts";
import { Doubt } from "../parse-error.ts";
import { checkNesting } from "../limits.ts";
import { literal, normalised, numberLiteral } from "../literals.ts";
import { lowerTemplate } from "./lower-template.ts";
import type { Outline, Range } from "./outline.ts";
import { child, type Node } from "./tree.ts";

function isStep({ kind }: Node): boolean {
  return (
    kind === "get_attr" ||
    kind === "new_index" ||
    kind === "legacy_index" ||
    kind === "attr_splat" ||
    kind === "full_splat"
  );
}

function isSplat({ kind }: Node): boolean {
  return kind === "attr_splat" || kind === "full_splat";
}

export class ExpressionLowering {
  constructor(
    readonly outline: Outline,
    private readonly shape: string,
  ) {}

  /** Lowers an `expression` node. */
  lower(node: Node, depth: number): Expression {
    return this.term(node, 0, node.children.length, depth + 1);
  }

  name(node: Range): string {
    const name = this.outline.textOf(node);
    if (name.includes("::"))
      throw new Doubt(this.outline.spanOf(node), "only a function has a namespace");
    return name;
  }

  /** The variables and collection that begin a `for` expression or directive. */
  loopHeader(node: Node, depth: number): Pick<For, "keyName" | "valueName" | "collection"> {
    const hasKey = child(node, 1).kind === "identifier";
    return {
      keyName: hasKey ? this.name(child(node, 0)) : undefined,
      valueName: this.name(child(node, hasKey ? 1 : 0)),
      collection: this.lower(child(node, hasKey ? 2 : 1), depth),
    };
  }

  /** The children from `from` to `to` are an operand and the steps that follow it. */
  private term(parent: Node, from: number, to: number, depth: number): Expression {
    if (to === from + 1) return this.operand(child(parent, from), depth);
    // The grammar puts the wrong steps inside a splat, so take them all out first.
    const steps: Node[] = [];
    for (let position = from + 1; position < to; position++) {
      const step = child(parent, position);
      steps.push(step);
      if (isSplat(step)) for (const inner of step.children) steps.push(inner);
    }
    const deepest = depth + steps.length;
    return this.traverse(this.operand(child(parent, from), deepest), steps, deepest);
  }

  private traverse(source: Expression, steps: readonly Node[], depth: number): Expression {
    const { outline } = this;
    const { file, start } = source;
    for (let position = 0, step = steps[0]; step; step = steps[++position]) {
      const end = outline.endOf(step.end);
      if (step.kind === "get_attr") {
        source = {
          kind: "attribute",
          file,
          start,
          end,
          source,
          name: this.name({ start: step.start + 1, end: step.end }),
        };
      } else if (step.kind === "new_index") {
        source = {
          kind: "index",
          file,
          start,
          end,
          source,
          key: this.lower(child(step, 0), depth),
        };
      } else if (step.kind === "legacy_index") {
        source = {
          kind: "index",
          file,
          start,
          end,
          source,
          key: this.number({ start: step.end - 1, end: step.end }, true),
        };
      } else {
        const inside = this.stepsInside(step, steps.slice(position + 1));
        const marker = outline.spanOf({
          start: step.start,
          end: step.start + (step.kind === "full_splat" ? "[*]" : ".*").length,
        });
        const each = this.traverse({ kind: "splatItem", ...marker }, inside, depth);
        source = { kind: "splat", file, start, end: each.end, source, each };
        position += inside.length;
      }
    }
    return source;
  }

  /** `[*]` takes every later step, and `.*` only those written with a dot. */
  private stepsInside(splat: Node, later: readonly Node[]): readonly Node[] {
    if (splat.kind === "full_splat") return later;
    const outside = later.find(({ kind }) => kind !== "get_attr" && kind !== "legacy_index");
    if (outside?.kind === "attr_splat")
      throw new Doubt(this.outline.spanOf(outside), "one `.*` is inside another");
    return outside ? later.slice(0, later.indexOf(outside)) : later;
  }

  private operand(node: Node, depth: number): Expression {
    checkNesting(depth);
    const { outline } = this;
    const { file } = outline;
    const start = outline.startOf(node.start);
    const end = outline.endOf(node.end);
    switch (node.kind) {
      case "variable_expr": {
        const name = this.name(node);
        if (name !== "true" && name !== "false" && name !== "null")
          return { kind: "variable", file, start, end, name };
        return {
          kind: "literal",
          file,
          start,
          end,
          value: name === "null" ? null : name === "true",
        };
      }
      case "string_lit":
      case "quoted_template":
        return lowerTemplate(this, node, depth);
      case "numeric_lit":
        return this.number(node, false);
      case "tuple":
        return {
          kind: "tuple",
          file,
          start,
          end,
          items: node.children.map((item) => this.lower(item, depth)),
        };
      case "object":
        return {
          kind: "object",
          file,
          start,
          end,
          entries: node.children.map((entry) => this.entry(entry, node, depth)),
        };
      case "function_call": {
        const spread = child(node, -1).kind === "ellipsis";
        const args = node.children
          .slice(1, spread ? -1 : undefined)
          .map((argument) => this.lower(argument, depth));
        return {
          kind: "call",
          file,
          start,
          end,
          name: outline.textOf(child(node, 0)),
          args,
          spread,
        };
      }
      case "expression":
        return {
          kind: "wrapped",
          file,
          start: outline.startOf(node.start - 1),
          end: outline.endOf(node.end + 1),
          inner: this.lower(node, depth),
        };
      case "unary_operation":
        return {
          kind: "unary",
          file,
          start,
          end,
          operator: this.shape[node.start] === "!" ? "!" : "-",
          operand: this.lower(node, depth),
        };
      case "binary_operation":
        return this.binary(node, depth);
      case "conditional":
        return this.conditional(node, depth);
      case "for_tuple_expr":
      case "for_object_expr":
        return this.loop(node, depth);
      default:
        throw new Doubt({ file, start, end }, "the grammar does not accept this");
    }
  }

  /** HCL takes the `0.1` of `list.0.1` for one number, and refuses it. */
  private number(range: Range, isIndex: boolean): Expression {
    const [span, text] = [this.outline.spanOf(range), this.outline.textOf(range)];
    if (range.end - range.start > 1 || (isIndex && text.includes(".")))
      throw new Doubt(span, "a number has a dot too many");
    return numberLiteral(span, text);
  }

  private entry(node: Node, object: Node, depth: number): ObjectEntry {
    const { outline } = this;
    if (node.end < object.end - 1 && this.shape[node.end] !== ",")
      throw new Doubt(outline.spanOf(node), "a comma or line break is missing");
    const keyNode = child(node, 0);
    const isBare = keyNode.children.length === 1 && child(keyNode, 0).kind === "variable_expr";
    const key = isBare
      ? literal(outline.spanOf(keyNode), normalised(this.name(keyNode)))
      : this.lower(keyNode, depth);
    const value = this.lower(child(node, 1), depth);
    return { file: outline.file, start: key.start, end: value.end, key, value };
  }

  private binary(node: Node, depth: number): Expression {
    const split = node.children.findLastIndex((part) => !isStep(part));
    const left = this.term(node, 0, split, depth + 1);
    const right = this.term(node, split, node.children.length, depth + 1);
    const operator = this.shape
      .slice(child(node, split - 1).end, child(node, split).start)
      .replace(/[ ()]/g, "") as BinaryOperator;
    return {
      kind: "binary",
      file: left.file,
      start: left.start,
      end: right.end,
      operator,
      left,
      right,
    };
  }

  /** The grammar reads `a ? b : c ? d : e` as `(a ? b : c) ? d : e`, and HCL as `a ? b : (c ? d : e)`. */
  private conditional(
    node: Node,
    depth: number,
    otherwise?: (test: Expression) => Expression,
  ): Expression {
    checkNesting(depth);
    const withTest = (condition: Expression): Expression => {
      const whenTrue = this.lower(child(node, 1), depth);
      const last = this.lower(child(node, 2), depth);
      const whenFalse = otherwise ? otherwise(last) : last;
      return {
        kind: "conditional",
        file: condition.file,
        start: condition.start,
        end: whenFalse.end,
        condition,
        whenTrue,
        whenFalse,
      };
    };
    const first = child(child(node, 0), 0);
    return first.kind === "conditional"
      ? this.conditional(first, depth + 1, withTest)
      : withTest(this.lower(child(node, 0), depth));
  }

  private loop(node: Node, depth: number): For {
    const results = node.children
      .filter(({ kind }) => kind === "expression")
      .slice(1)
      .map((result) => this.lower(result, depth));
    const [value, key] = results.reverse() as [Expression, Expression?];
    const last = child(node, -1);
    const filter = last.kind === "for_cond" ? this.lower(child(last, 0), depth) : undefined;
    const grouped = node.children.some(({ kind }) => kind === "ellipsis");
    return {
      kind: "for",
      ...this.outline.spanOf(node),
      ...this.loopHeader(node, depth),
      key,
      value,
      filter,
      grouped,
    };
  }
}
