import { code } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { literalString, unwrap } from "../../syntax/walk.ts";
import { isMapping, isSequence, type Operation, type Value } from "../../value/value.ts";

export type PlaceholderKind = "null" | "blank" | "word";

/** An element that stands for "nothing". */
export interface Placeholder {
  readonly kind: PlaceholderKind;
  readonly value: Value;
  /** The opaque condition that it depends on, and the result that selects it, as Markdown. */
  readonly condition?: readonly [Value, string];
}

const NOTHING =
  /^(none|null|nil|n\/?a|empty|nothing|unset|unused|disabled|false|placeholder|dummy|todo|tbd|changeme|-|\[\])$/i;
const ANYTHING = /^(any|all|anywhere)$/i;

/** Lists of numeric addresses, in which no word can stand. */
const IP_LIST =
  /(^|_)(cidrs?|ips|ip(v[46])?_(address(es)?|ranges?|rules|list|whitelist|allowlist)|address_space|(source|destination)_ranges|dns_servers)(_|$)/;
/** Lists of addresses that some providers also let hold names. */
const ADDRESS_LIST =
  /(^|_)(addresses|address_prefixes|sources|destinations|networks|(allow|white|block|deny)_?list)$/;
/** Lists of ids, ARNs and other names of things, none of which is the empty string. */
const NAME_LIST = new RegExp(
  "(^|_)(ids|arns|identifiers?|subnets|subnetworks|(?<!api_)groups|members|owners|users|principals|accounts|roles|policies" +
    "|zones|regions|hosts|hostnames|domains|aliases|servers|urls|uris|emails|ranges|ports|certificates|instances|balancers" +
    "|(alternative|dns|domain|group|user)_names|(source|target)_tags)$",
);

function kindOfText(text: string): PlaceholderKind | undefined {
  return text.trim() === ""
    ? "blank"
    : NOTHING.test(text) || ANYTHING.test(text)
      ? "word"
      : undefined;
}

export function placeholderKind(value: Value): PlaceholderKind | undefined {
  return value.kind === "null"
    ? "null"
    : value.kind === "string"
      ? kindOfText(value.value)
      : undefined;
}

export const namesThings = (name: string): boolean =>
  IP_LIST.test(name) || ADDRESS_LIST.test(name) || NAME_LIST.test(name);

/** Whether a word cannot be an element of a list of this name. Firewalls often take "any" for an address, and Azure "None" too. */
export function refusesWord(type: string, name: string, word: string): boolean {
  if (IP_LIST.test(name)) return !(type.includes("palo_alto") && ANYTHING.test(word));
  return (
    ADDRESS_LIST.test(name) &&
    !type.startsWith("azurerm_") &&
    (NOTHING.test(word) || /^(aws|google)_/.test(type))
  );
}

/** Functions whose result has every element of the lists that they are given. */
const KEEPERS = new Set([
  "concat",
  "distinct",
  "flatten",
  "reverse",
  "setunion",
  "sort",
  "tolist",
  "toset",
]);
const LIST_MAKERS = new Set([
  "split",
  "values",
  "keys",
  "slice",
  "coalescelist",
  "setsubtract",
  "formatlist",
]);
/** Functions whose result may be anything. */
const PASSERS = new Set([
  "try",
  "lookup",
  "coalesce",
  "element",
  "one",
  "jsondecode",
  "yamldecode",
  "sensitive",
  "nonsensitive",
]);

/** The placeholders in a list, also where part of it is opaque. */
export function placeholdersIn(list: Value, condition?: Placeholder["condition"]): Placeholder[] {
  if (isSequence(list)) return list.items.flatMap((item) => placeholdersAs(item, condition));
  if (list.kind !== "opaque") return [];
  const { operation } = list;
  if (operation.kind === "conditional") return inBranches(operation, condition, placeholdersIn);
  if (operation.kind === "index")
    return condition
      ? []
      : entriesChosen(list).flatMap(([value, chosen]) => placeholdersIn(value, chosen));
  return operation.kind === "call" && KEEPERS.has(operation.name)
    ? operation.args.flatMap((input) => placeholdersIn(input, condition))
    : [];
}

/** What `table[key].name` can be, where the key is opaque. */
function entriesChosen(value: Value): (readonly [Value, Placeholder["condition"]])[] {
  if (value.kind !== "opaque" || value.operation.kind !== "index") return [];
  const { collection: source, key } = value.operation;
  if (isMapping(source))
    return [...source.entries].map(([name, entry]) => [entry, [key, code(JSON.stringify(name))]]);
  return entriesChosen(source).flatMap(([outer, chosen]) => {
    const inner =
      isMapping(outer) && key.kind === "string" ? outer.entries.get(key.value) : undefined;
    return inner ? [[inner, chosen] as const] : [];
  });
}

function placeholdersAs(value: Value, condition: Placeholder["condition"]): Placeholder[] {
  if (value.kind === "opaque")
    return value.operation.kind === "conditional"
      ? inBranches(value.operation, condition, placeholdersAs)
      : [];
  const kind = placeholderKind(value);
  return kind ? [{ kind, value, condition }] : [];
}

/** Two opaque conditions may exclude each other, so only one is followed. */
function inBranches(
  { condition: test, whenTrue, whenFalse }: Extract<Operation, { kind: "conditional" }>,
  outer: Placeholder["condition"],
  find: typeof placeholdersAs,
): Placeholder[] {
  return !outer
    ? [whenTrue, whenFalse].flatMap((branch, at) => find(branch, [test, String(at === 0)]))
    : [];
}

/** False if the syntax alone shows that the value is no list. */
export function mayBeList(expression: Expression): boolean {
  return ![
    "literal",
    "longNumber",
    "template",
    "templateLoop",
    "object",
    "unary",
    "binary",
  ].includes(unwrap(expression).kind);
}

/** An attribute of a resource or a data source is never known to be a placeholder, unless it is configured as one. */
function isFromProvider(node: Expression): boolean {
  if (node.kind === "attribute" || node.kind === "index" || node.kind === "splat")
    return isFromProvider(node.source);
  return (
    node.kind === "variable" &&
    (node.name === "data" || /^(aws|azurerm|azuread|google|kubernetes)_/.test(node.name))
  );
}

function mayBePlaceholder(expression: Expression): boolean {
  const node = unwrap(expression);
  if (node.kind === "literal")
    return (
      node.value === null ||
      (typeof node.value === "string" && kindOfText(node.value) !== undefined)
    );
  if (node.kind === "template")
    return node.parts.every((part) => (literalString(part)?.trim() ?? "") === "");
  if (node.kind === "object") return mayHoldPlaceholder("", node);
  if (node.kind === "call") return !/encode$|^templatefile$|^cidr/.test(node.name);
  return !isFromProvider(node);
}

const NO_LIST = /^(tags|labels|annotations|triggers|keepers)$|(address|class|status|days|seconds)$/;
const isNamedAsList = (name: string): boolean =>
  (/(s|list)$/.test(name) && !NO_LIST.test(name)) || namesThings(name);

/** Decides from syntax and the name alone whether an argument is worth evaluating. */
export function mayHoldPlaceholder(name: string, expression: Expression): boolean {
  const node = unwrap(expression);
  switch (node.kind) {
    case "tuple":
      return node.items.some(mayBePlaceholder);
    case "object":
      return node.entries.some(({ key, value }) =>
        mayHoldPlaceholder(literalString(key) ?? "", value),
      );
    case "for":
      return node.key === undefined && mayBePlaceholder(node.value);
    case "conditional":
      return mayHoldPlaceholder(name, node.whenTrue) || mayHoldPlaceholder(name, node.whenFalse);
    case "call":
      if (node.name === "compact") return IP_LIST.test(name) || ADDRESS_LIST.test(name);
      if (KEEPERS.has(node.name)) return node.args.some((it) => mayHoldPlaceholder("list", it));
      if (PASSERS.has(node.name))
        return isNamedAsList(name) || node.args.some((it) => mayHoldPlaceholder(name, it));
      return LIST_MAKERS.has(node.name);
    default:
      return mayBeList(node) && !isFromProvider(node) && isNamedAsList(name);
  }
}
