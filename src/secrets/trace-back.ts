// Follows a secret back to the text that it came from. This goes by syntax, so it also reaches what
// no plan evaluates: an overwritten entry, a branch that is not taken, a module with no instance.
import { isConfigFile } from "../config/file-names.ts";
import type { Module } from "../config/module.ts";
import { referenceAt } from "../config/references.ts";
import { SPLAT_ITEM } from "../eval/context.ts";
import { memo } from "../support/memo.ts";
import type { Call, Expression, For, ObjectExpression } from "../syntax/ast.ts";
import { childrenOf, literalString } from "../syntax/walk.ts";
import { elementsOf, isMapping, type Mapping, type Value } from "../value/value.ts";
import { definitionsWithin, type Definition } from "./definitions.ts";
import {
  ANY_ELEMENT,
  inside,
  keyOf,
  KEYS,
  onArguments,
  onElement,
  onIngredient,
  stepFor,
  type Demand,
} from "./demand.ts";
import { isFactName, isPublicName } from "./names.ts";
import { insideLoop, topOf, withName, type LoopName, type Place } from "./places.ts";
import { readsText } from "./recording.ts";
import { isPunctuation, type SecretText } from "./secret-text.ts";
import { isExhausted, underWrongKey, wrongKeysAmong } from "./wrong-keys.ts";

/** After this many demands on one expression, all of it is taken to be secret. */
const MOST_DEMANDS = 64;

/** A key of a sensitive map is shown if it reads as a name. */
const NAME_LIKE = /^[\p{L}_ ./-]*\d{0,2}$/u;

const LEADS_OUTSIDE = /^(?:var|module|dependency)(?:\.|$)/;

const TYPE_KEYWORD = /^(?:string|number|bool|any|list|map|set)$/;

/** Takes the steps whose outcome depends on the root. */
export interface Outside {
  /** Follows a variable, a module's output or a Terragrunt dependency. */
  followReference(address: string, module: Module, demand: Demand): void;
  /** Follows a call that reads or decodes text. */
  followReading(call: Call, place: Place, demand: Demand): void;
  /** What a reference gave when another tool evaluated it. */
  toolValuesOf(reference: Expression): Iterable<Value>;
}

export class BackTrace {
  readonly #demands = new Map<Expression, Set<string>>();
  /** These are counted apart, since no number of them makes a whole expression secret. */
  readonly #wrongKeyDemands = new Map<Expression, Set<string>>();
  readonly #references = new Map<Module, Set<string>>();
  readonly #queue: { node: Expression; place: Place; demand: Demand }[] = [];

  constructor(
    private readonly outside: Outside,
    private readonly found: SecretText,
  ) {}

  /** Declares that an expression's value, or a part of it, is secret. `finish` does the work. */
  follow(node: Expression, place: Place, wanted: Demand | undefined): void {
    if (!wanted) return;
    const demands = wanted.expected ? this.#wrongKeyDemands : this.#demands;
    const earlier = memo(demands, node, () => new Set());
    const demand = earlier.size < MOST_DEMANDS ? wanted : { ...wanted, path: [] };
    if (isExhausted(demand)) return;
    const key = keyOf(demand);
    if (earlier.has(key)) return;
    earlier.add(key);
    this.#queue.push({ node, place, demand });
  }

  followAll(definitions: readonly Definition[]): void {
    for (const { node, place, demand } of definitions) this.follow(node, place, demand);
  }

  followReference(address: string, module: Module, demand: Demand): void {
    const key = `${address} ${keyOf(demand)}`;
    const earlier = memo(this.#references, module, () => new Set());
    if (earlier.has(key)) return;
    earlier.add(key);
    this.followAll(definitionsWithin(address, module, demand));
    if (LEADS_OUTSIDE.test(address)) this.outside.followReference(address, module, demand);
  }

  followArguments(call: Call, place: Place, demand: Demand): void {
    if (demand.path.length === 0) this.found.nodes.add(call);
    const demands = onArguments(call, demand);
    for (const [at, argument] of call.args.entries())
      for (const each of demands[at] ?? []) this.#followOperand(argument, place, each);
  }

  /** The same for a value, which may have been computed and so have no syntax. */
  followValue(value: Value, module: Module, demand: Demand | undefined): void {
    if (!demand || isExhausted(demand)) return;
    if (isData(value.origin)) this.follow(value.origin, topOf(module), demand);
    if (value.kind === "string" || value.kind === "number") {
      if (demand.path.length === 0) this.found.addScalar(value.value, demand);
    } else if (isMapping(value)) {
      this.#followEntries(value, module, demand);
    } else {
      for (const element of elementsOf(value)) this.followValue(element, module, onElement(demand));
    }
  }

  finish(): void {
    for (let next = this.#queue.pop(); next; next = this.#queue.pop())
      this.#visit(next.node, next.place, next.demand);
  }

  #followEntries({ entries }: Mapping, module: Module, demand: Demand): void {
    const [step] = demand.path;
    const keys = typeof step === "string" && entries.has(step) ? [step] : [...entries.keys()];
    const onKey = onEntries(demand, keys);
    for (const key of keys) {
      const element = entries.get(key);
      if (element) this.followValue(element, module, onKey(key));
    }
  }

  #visit(node: Expression, place: Place, demand: Demand): void {
    switch (node.kind) {
      case "literal":
      case "longNumber":
        if (demand.path.length === 0) this.found.addLiteral(node, demand);
        break;
      case "wrapped":
        this.follow(node.inner, place, demand);
        break;
      case "tuple":
        for (const item of node.items) this.follow(item, place, onElement(demand));
        break;
      case "object":
        this.#visitObject(node, place, demand);
        break;
      case "conditional":
        this.follow(node.whenTrue, place, demand);
        this.follow(node.whenFalse, place, demand);
        break;
      case "for":
        this.#visitLoop(node, place, demand);
        break;
      case "call":
        if (readsText(node)) this.outside.followReading(node, place, demand);
        else this.followArguments(node, place, demand);
        break;
      default:
        this.#visitTraversal(node, place, demand);
    }
  }

  #visitTraversal(node: Expression, place: Place, demand: Demand): void {
    switch (node.kind) {
      case "variable":
        if (place.names.has(node.name)) this.#followLoopName(place.names.get(node.name), demand);
        else if (node.name === "dependency") this.followReference(node.name, place.module, demand);
        else if (demand.path.length === 0 && lacksQuotes(node)) this.found.addLiteral(node, demand);
        break;
      case "splatItem":
        this.#followLoopName(place.names.get(SPLAT_ITEM), demand);
        break;
      case "splat":
        this.follow(
          node.each,
          withName(place, SPLAT_ITEM, "element", node.source),
          onElement(demand),
        );
        break;
      case "index":
        this.follow(node.source, place, inside(demand, stepFor(node.key)));
        break;
      case "attribute":
        this.#visitAttribute(node, place, demand);
        break;
      default:
        this.#visitOperation(node, place, demand);
    }
  }

  #visitAttribute(node: Expression & { kind: "attribute" }, place: Place, demand: Demand): void {
    if (demand.mayBePublic && demand.path.length === 0 && isPublicName(node.name)) return;
    for (const value of this.outside.toolValuesOf(node))
      this.followValue(value, place.module, demand);
    // Terragrunt shares dependencies between files, as in `include.root.dependency.db`.
    if (node.name === "dependency") this.followReference("dependency", place.module, demand);
    const isBound = node.source.kind === "variable" && place.names.has(node.source.name);
    const address = isBound ? undefined : referenceAt(node);
    if (address === undefined) this.follow(node.source, place, inside(demand, node.name));
    else this.followReference(address, place.module, demand);
  }

  /** A template or an operator. */
  #visitOperation(node: Expression, place: Place, demand: Demand): void {
    const isTest = node.kind === "binary" && !"+-*/%".includes(node.operator);
    if (isTest || demand.path.length > 0) return;
    this.found.nodes.add(node);
    for (const child of childrenOf(node)) this.#followOperand(child, place, onIngredient(demand));
  }

  /** A separator, such as the `:` between a user and a password, is no secret anywhere else. */
  #followOperand(node: Expression, place: Place, demand: Demand): void {
    const text = demand.mayBePublic ? literalString(node) : undefined;
    if (text?.trim() && isPunctuation(text)) this.found.addSpan(node);
    else this.follow(node, place, demand);
  }

  #visitObject({ entries }: ObjectExpression, place: Place, demand: Demand): void {
    const isWhollyMarked = demand.path.length === 0 && !demand.isByName;
    const onKey = onEntries(
      demand,
      entries.flatMap(({ key }) => literalString(key) ?? []),
    );
    for (const { key, value } of entries) {
      const name = literalString(key);
      const isKeySecret =
        demand.path[0] === KEYS || (isWhollyMarked && !NAME_LIKE.test(name ?? ""));
      if (isKeySecret) this.follow(key, place, { ...demand, path: [] });
      this.follow(value, place, onKey(name));
    }
  }

  #visitLoop(node: For, place: Place, demand: Demand): void {
    const inner = insideLoop(place, node);
    if (node.key && demand.path[0] === KEYS) this.follow(node.key, inner, { ...demand, path: [] });
    const element = onElement(demand);
    this.follow(node.value, inner, element && node.grouped ? onElement(element) : element);
  }

  #followLoopName(name: LoopName | undefined, demand: Demand): void {
    if (!name) return;
    const { role, collection, place } = name;
    if (role === "key" || (role === "pair" && demand.path[0] === "key")) {
      if (!demand.mayBePublic) this.follow(collection, place, { ...demand, path: [KEYS] });
      return;
    }
    const element = role === "pair" ? onElement(demand, "value") : demand;
    this.follow(collection, place, element && inside(element, ANY_ELEMENT));
  }
}

/** Gives the demand on each entry of an object that has these keys. */
function onEntries(
  demand: Demand,
  keys: readonly string[],
): (key: string | undefined) => Demand | undefined {
  const wrongKeys = new Set<string | undefined>(wrongKeysAmong(keys, demand));
  return (key) => (wrongKeys.has(key) ? underWrongKey(demand) : onEntry(demand, key));
}

/** A fact such as `arn` does not take on the secrecy of a name further out. */
function onEntry(demand: Demand, key: string | undefined): Demand | undefined {
  const isInherited = demand.path.length === 0 && demand.isByName;
  return isInherited && key !== undefined && isFactName(key) ? undefined : onElement(demand, key);
}

/** A name that nothing binds, as in `password = hunter2`. A template's caller binds its names. */
function lacksQuotes({ name, file }: Expression & { kind: "variable" }): boolean {
  return isConfigFile(file.path) && !TYPE_KEYWORD.test(name);
}

/** Whether a value's origin is a literal or a collection, and not a whole file or a computation. */
export function isData(origin: Value["origin"]): origin is Expression {
  if (!origin || !("kind" in origin)) return false;
  return origin.kind === "literal" || origin.kind === "tuple" || origin.kind === "object";
}
