// Recognises elements that stand for "nothing", such as `null`, `""` and `"none"`.
import { code } from "../../support/wording.ts";
import { isMapping, isSequence, type Operation, type Value } from "../../value/value.ts";

export type PlaceholderKind = "null" | "blank" | "word";

/** An element that stands for "nothing". */
export interface Placeholder {
  readonly kind: PlaceholderKind;
  readonly value: Value;
  /** The opaque condition that it depends on, and the result that selects it, as Markdown. */
  readonly condition?: readonly [test: Value, result: string];
}

const NOTHING = new RegExp(
  "^(none|null|nil|n/?a|empty|nothing|unset|unused|disabled|false|placeholder|dummy|" +
    String.raw`todo|tbd|changeme|-|\[\])$`,
  "i",
);
const ANYTHING = /^(any|all|anywhere)$/i;

/** Lists of numeric addresses, in which no word can stand. */
const IP_LIST = new RegExp(
  "(^|_)(cidrs?|ips|ip(v[46])?_(address(es)?|ranges?|rules|list|whitelist|allowlist)|" +
    "address_space|(source|destination)_ranges|dns_servers)(_|$)",
);
/** Lists of addresses that some providers also let hold names. */
const ADDRESS_LIST =
  /(^|_)(addresses|address_prefixes|sources|destinations|networks|(allow|white|block|deny)_?list)$/;
/** Lists of ids, ARNs and other names of things, none of which is the empty string. */
const NAME_LIST = new RegExp(
  "(^|_)(ids|arns|identifiers?|subnets|subnetworks|(?<!api_)groups|members|owners|users" +
    "|principals|accounts|roles|policies|zones|regions|hosts|hostnames|domains|aliases|servers" +
    "|urls|uris|emails|ranges|ports|certificates|instances|balancers" +
    "|(alternative|dns|domain|group|user)_names|(source|target)_tags)$",
);

export function kindOfText(text: string): PlaceholderKind | undefined {
  if (text.trim() === "") return "blank";
  return NOTHING.test(text) || ANYTHING.test(text) ? "word" : undefined;
}

export function placeholderKind(value: Value): PlaceholderKind | undefined {
  if (value.kind === "null") return "null";
  return value.kind === "string" ? kindOfText(value.value) : undefined;
}

/** Firewalls often take such a word for "every address". */
export const meansAnything = (value: Value): boolean =>
  value.kind === "string" && ANYTHING.test(value.value);

export const isAddressList = (name: string): boolean =>
  IP_LIST.test(name) || ADDRESS_LIST.test(name);

/** Whether a list with this name holds addresses, ids or names, none of which can be blank. */
export const namesThings = (name: string): boolean => isAddressList(name) || NAME_LIST.test(name);

/**
 * Whether a word cannot be an element of a list of this name. Firewalls often take "any" for an
 * address, and Azure "None" too.
 */
export function refusesWord(type: string, name: string, word: string): boolean {
  if (IP_LIST.test(name)) return !(type.includes("palo_alto") && ANYTHING.test(word));
  return (
    ADDRESS_LIST.test(name) &&
    !type.startsWith("azurerm_") &&
    (NOTHING.test(word) || /^(aws|google)_/.test(type))
  );
}

/** Functions whose result has every element of the lists that they are given. */
export const KEEPS_ELEMENTS = new Set([
  "concat",
  "distinct",
  "flatten",
  "reverse",
  "setunion",
  "sort",
  "tolist",
  "toset",
]);

/** The placeholders in a list, also where part of it is opaque. */
export function placeholdersIn(list: Value, condition?: Placeholder["condition"]): Placeholder[] {
  if (isSequence(list)) return list.items.flatMap((item) => placeholdersInElement(item, condition));
  if (list.kind !== "opaque") return [];
  const { operation } = list;
  if (operation.kind === "conditional") return inBranches(operation, condition, placeholdersIn);
  if (operation.kind === "index")
    return condition
      ? []
      : entriesChosen(list).flatMap(([value, chosen]) => placeholdersIn(value, chosen));
  return operation.kind === "call" && KEEPS_ELEMENTS.has(operation.name)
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

function placeholdersInElement(value: Value, condition: Placeholder["condition"]): Placeholder[] {
  if (value.kind === "opaque")
    return value.operation.kind === "conditional"
      ? inBranches(value.operation, condition, placeholdersInElement)
      : [];
  const kind = placeholderKind(value);
  return kind ? [{ kind, value, condition }] : [];
}

/** Two opaque conditions may exclude each other, so only one is followed. */
function inBranches(
  { condition: test, whenTrue, whenFalse }: Extract<Operation, { kind: "conditional" }>,
  outer: Placeholder["condition"],
  find: typeof placeholdersInElement,
): Placeholder[] {
  if (outer) return [];
  return [...find(whenTrue, [test, "true"]), ...find(whenFalse, [test, "false"])];
}
