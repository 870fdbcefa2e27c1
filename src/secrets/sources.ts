// Finds where secrecy starts: at a sensitive or ephemeral mark, or at a name such as `password`.
import { posix } from "node:path";
import type { Module } from "../config/module.ts";
import { nestedType } from "../config/overrides.ts";
import { referenceAt } from "../config/references.ts";
import { SPLAT_ITEM } from "../eval/context.ts";
import { META_ARGUMENTS } from "../eval/resources/body.ts";
import type { Scope } from "../eval/scope.ts";
import { constraintOf } from "../eval/type-constraint.ts";
import { declaredMarks } from "../eval/variable.ts";
import type { SourceFile } from "../source/source-file.ts";
import type { Block, Body, Call, Expression } from "../syntax/ast.ts";
import { attributeNamed, childrenOf, literalString, unwrap } from "../syntax/walk.ts";
import type { Definitions, InputFile } from "./definitions.ts";
import { inside, KEYS, MARKED, NAMED } from "./demand.ts";
import { isFactName, isSecretEntry, isSecretName } from "./names.ts";
import { insideBlock, insideLoop, topOf, withName, type Place } from "./places.ts";
import type { Recording } from "./recording.ts";
import { isData, type BackTrace } from "./trace-back.ts";
import { inPlaceOf, inPlaceOfSecretsIn } from "./wrong-keys.ts";

interface NamedValue {
  readonly name: string;
  readonly value: Expression;
}

/** Hands each source to a trace. */
export class Sources {
  readonly #scanned = new Set<Expression>();

  constructor(private readonly trace: BackTrace) {}

  inModule(scope: Scope): void {
    const { module } = scope;
    const place = topOf(module);
    for (const block of module.blocks) {
      this.#inBlock(block, place);
      if (block.type === "variable" || block.type === "output") this.#inDeclaration(block, module);
    }
    for (const [name, block] of module.variables) this.#inType(name, block, scope);
  }

  inInputFile({ source, body, place }: InputFile): void {
    this.#inBody(body, place);
    if (!isSecretFile(source)) return;
    for (const { name, value } of body.attributes)
      if (!isFactName(name)) this.trace.follow(value, place, NAMED);
  }

  inValues({ readings, underSecretKeys }: Recording, { configuration, plans }: Definitions): void {
    const { root } = configuration;
    for (const value of underSecretKeys) this.trace.followValue(value, root, NAMED);
    const trees = [
      ...[...readings.values()].flat().map(({ value }) => value.origin),
      ...plans.flatMap(({ inputs }) => inputs.deployment.decoded ?? []).map(({ tree }) => tree),
    ];
    for (const tree of trees.filter(isData)) {
      this.#inExpression(tree, topOf(root));
      if (isSecretFile(tree.file)) this.trace.follow(tree, topOf(root), NAMED);
    }
  }

  #inType(name: string, variable: Block, { module, context }: Scope): void {
    const written = attributeNamed(variable, "type");
    if (!written) return;
    for (const demand of inPlaceOfSecretsIn(constraintOf(written.value, context).type))
      this.trace.followReference(`var.${name}`, module, demand);
  }

  #inDeclaration(block: Block, module: Module): void {
    const [name = ""] = block.labels;
    const isMarked = declaredMarks(block) !== 0;
    if (!isMarked && !isSecretName(name)) return;
    const demand = isMarked ? MARKED : NAMED;
    const output = block.type === "output" ? attributeNamed(block, "value")?.value : undefined;
    if (!output) {
      this.trace.followReference(`var.${name}`, module, demand);
      return;
    }
    // Terraform makes a whole output sensitive for the sake of any one part, if it has several.
    const mayBePublic = !["attribute", "index"].includes(unwrap(output).kind);
    this.trace.follow(output, topOf(module), { ...demand, mayBePublic });
  }

  #inBlock(block: Block, outer: Place): void {
    if (block.type !== "required_providers") this.#inBody(block, insideBlock(outer, block));
  }

  #inBody({ attributes, blocks }: Body, place: Place): void {
    this.#inEntries(attributes, place);
    for (const block of blocks) {
      this.#inBlock(block, place);
      if (isSecretName(nestedType(block))) this.#inSecretBlock(block, place);
    }
  }

  #inSecretBlock(block: Block, outer: Place): void {
    const place = insideBlock(outer, block);
    for (const { name, value } of block.attributes) {
      const isContent = !META_ARGUMENTS.has(name) && name !== "iterator" && !isFactName(name);
      if (isContent) this.trace.follow(value, place, { ...NAMED, mayBePublic: true });
    }
    for (const inner of block.blocks) this.#inSecretBlock(inner, place);
  }

  #inEntries(entries: readonly NamedValue[], place: Place): void {
    let labels: NamedValue[] | undefined;
    const siblingTextsOf = (name: string): string[] => {
      labels ??= entries.filter((it) => isSecretName(labelOf(it.value)));
      return labels.filter((it) => it.name !== name).map((it) => labelOf(it.value));
    };
    for (const { name, value } of entries) {
      if (isSecretEntry(name, siblingTextsOf)) this.trace.follow(value, place, NAMED);
      this.#inExpression(value, place);
    }
  }

  #inExpression(node: Expression, place: Place): void {
    if (node.kind === "literal" || node.kind === "variable" || !this.#isFirstVisit(node)) return;
    if (node.kind === "object") {
      const entries = node.entries.map(({ key, value }) => ({ name: labelOf(key), value }));
      for (const { key } of node.entries) this.#inExpression(key, place);
      this.#inEntries(entries, place);
      return;
    }
    if (node.kind === "call") this.#inCall(node, place);
    this.#inComparison(node, place);
    this.#inKeyRead(node, place);
    const inner = placeWithin(node, place);
    childrenOf(node).forEach((child, at) => this.#inExpression(child, at === 0 ? place : inner));
  }

  /** YAML aliases share collections. */
  #isFirstVisit(node: Expression): boolean {
    if (node.kind !== "object" && node.kind !== "tuple") return true;
    if (this.#scanned.has(node)) return false;
    this.#scanned.add(node);
    return true;
  }

  #inCall(call: Call, place: Place): void {
    const name = call.name.replace(/^core::/, "");
    if (name === "sensitive") this.trace.follow(call, place, MARKED);
    if (name !== "get_env" && name !== "lookup") return;
    // A fallback stands for the value under the name before it.
    const [key, fallback] = call.args.slice(name === "lookup" ? 1 : 0);
    if (key && fallback && isSecretName(labelOf(key))) this.trace.follow(fallback, place, NAMED);
  }

  /** What is read as `.password` may be written under a misspelling of that. */
  #inKeyRead(node: Expression, place: Place): void {
    if (node.kind !== "attribute" && node.kind !== "index") return;
    const name = node.kind === "attribute" ? node.name : literalString(node.key);
    if (name !== undefined && isSecretName(name))
      this.trace.follow(node.source, place, inPlaceOf({ name }));
  }

  /** What a secret is compared with, or looked up among, is a candidate for its value. */
  #inComparison(node: Expression, place: Place): void {
    const candidate = { ...NAMED, mayBePublic: true };
    if (node.kind === "index" && readsSecret(node.key, place))
      this.trace.follow(node.source, place, inside(candidate, KEYS));
    if (node.kind !== "binary" || (node.operator !== "==" && node.operator !== "!=")) return;
    if (readsSecret(node.left, place)) this.trace.follow(node.right, place, candidate);
    if (readsSecret(node.right, place)) this.trace.follow(node.left, place, candidate);
  }
}

function readsSecret(expression: Expression, { module }: Place): boolean {
  const node = unwrap(expression);
  if (node.kind !== "attribute") return false;
  const variable = referenceAt(node)?.startsWith("var.") && module.variables.get(node.name);
  return isSecretName(node.name) || (variable ? declaredMarks(variable) !== 0 : false);
}

/** The place of each child of an expression but the first, which a loop runs over. */
function placeWithin(node: Expression, place: Place): Place {
  if (node.kind === "for") return insideLoop(place, node);
  return node.kind === "splat" ? withName(place, SPLAT_ITEM, "element", node.source) : place;
}

/** The written text of a string, such as `_password` for `"${var.name}_password"`. */
function labelOf(expression: Expression): string {
  const node = unwrap(expression);
  if (node.kind !== "template") return literalString(node) ?? "";
  return node.parts.map((part) => literalString(part) ?? "").join("");
}

function isSecretFile({ path }: SourceFile): boolean {
  return isSecretName(posix.basename(path));
}
