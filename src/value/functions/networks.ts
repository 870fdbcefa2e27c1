import type Ip from "ipaddr.js";
import { requireLibrary } from "../../support/assets.ts";
import { STRING } from "../type.ts";
import { error, string, type Value } from "../value.ts";
import {
  A_STRING,
  AN_INTEGER,
  numberOf,
  onStrings,
  stringList,
  STRINGS,
  testOfStrings,
  textOf,
  type FunctionTable,
} from "./arguments.ts";

interface Network {
  readonly first: bigint;
  readonly prefix: number;
  /** 32 or 128. */
  readonly bits: number;
}

const library = (): typeof Ip => requireLibrary("ipaddr.js") as typeof Ip;
const notNetwork = (): Value => error("the CIDR prefix is not valid");
const sizeOf = (bits: number): bigint => 1n << BigInt(bits);

/**
 * The library also reads octal and short IPv4 forms. Terraform wants four decimal parts, and
 * ignores leading zeros.
 */
function parseNetwork(text: string): Network | undefined {
  const [, written, length] =
    /^(\d+\.\d+\.\d+\.\d+|[0-9a-f]{0,4}:[0-9a-f:.]{1,50})\/(\d+)$/i.exec(text) ?? [];
  const address = written?.includes(":") ? written : written?.split(".").map(Number).join(".");
  if (!address || !library().isValid(address)) return undefined;
  const bytes = Buffer.from(library().parse(address).toByteArray());
  const bits = bytes.length * 8;
  const prefix = Number(length);
  const value = BigInt(`0x${bytes.toString("hex")}`);
  return prefix > bits
    ? undefined
    : { first: value - (value % sizeOf(bits - prefix)), prefix, bits };
}

function formatAddress(value: bigint, bits: number): string {
  const address = library().fromByteArray([
    ...Buffer.from(value.toString(16).padStart(bits / 4, "0"), "hex"),
  ]);
  return "toRFC5952String" in address ? address.toRFC5952String() : address.toString();
}

function host([text, position]: readonly Value[]): Value {
  const network = parseNetwork(textOf(text));
  if (!network) return notNetwork();
  const size = sizeOf(network.bits - network.prefix);
  const index = BigInt(numberOf(position));
  if (index >= size || index < -size) return error("the prefix has no room for that host");
  return string(formatAddress(network.first + ((index + size) % size), network.bits));
}

function subnet([text, extension, position]: readonly Value[]): Value | undefined {
  const network = parseNetwork(textOf(text));
  if (!network) return notNetwork();
  const extra = numberOf(extension);
  const index = BigInt(numberOf(position));
  if (extra < 0 || index < 0) return undefined;
  const prefix = network.prefix + extra;
  if (prefix > network.bits || index >= sizeOf(extra))
    return error("the prefix has no room for that subnet");
  return string(
    `${formatAddress(network.first + index * sizeOf(network.bits - prefix), network.bits)}/${prefix}`,
  );
}

function subnets([text, ...extensions]: readonly Value[]): Value {
  const network = parseNetwork(textOf(text));
  if (!network) return notNetwork();
  const found: string[] = [];
  let free = network.first;
  for (const extra of extensions.map(numberOf)) {
    const prefix = network.prefix + extra;
    if (extra < 1 || prefix > network.bits)
      return error("the prefix cannot be extended by that many bits");
    const size = sizeOf(network.bits - prefix);
    const start = ((free + size - 1n) / size) * size;
    free = start + size;
    if (free > network.first + sizeOf(network.bits - network.prefix))
      return error("the prefix has no room for these subnets");
    found.push(`${formatAddress(start, network.bits)}/${prefix}`);
  }
  return stringList(found);
}

function contains(outerText: string, innerText: string): boolean | undefined {
  const outer = parseNetwork(outerText);
  const inner =
    outer && parseNetwork(innerText.includes("/") ? innerText : `${innerText}/${outer.bits}`);
  if (!outer || inner?.bits !== outer.bits) return undefined;
  return (
    inner.prefix >= outer.prefix &&
    inner.first >= outer.first &&
    inner.first < outer.first + sizeOf(outer.bits - outer.prefix)
  );
}

export const networkFunctions = (): FunctionTable => ({
  cidrcontains: testOfStrings(contains),
  cidrhost: { params: [A_STRING, AN_INTEGER], returns: STRING, run: host },
  cidrnetmask: onStrings(1, (text) => {
    const network = parseNetwork(text);
    return network?.bits === 32
      ? formatAddress(sizeOf(32) - sizeOf(32 - network.prefix), 32)
      : notNetwork();
  }),
  cidrsubnet: { params: [A_STRING, AN_INTEGER, AN_INTEGER], returns: STRING, run: subnet },
  cidrsubnets: { params: [A_STRING], variadic: AN_INTEGER, returns: STRINGS, run: subnets },
});
