import { readFileSync } from "node:fs";
import { assetPath } from "../support/assets.ts";
import type { PackedResource } from "./packed.ts";
import releases from "./releases.json" with { type: "json" };
import type { Mode } from "./schema.ts";

const [NEWLINE, COMMA] = [0x0a, 0x2c];

/** The release that each shipped index was made from, by canonical address. */
export function shippedRelease(address: string): string | undefined {
  return (releases as Record<string, string | undefined>)[address];
}

export const indexName = (address: string): string =>
  `${address.slice(address.indexOf("/") + 1)}.jsonl`;

/** Each line of an index, by the `["mode","type"` that it starts with. */
function linesOf(bytes: Buffer): Map<string, Buffer> {
  const lines = new Map<string, Buffer>();
  for (
    let start = 0, end = bytes.indexOf(NEWLINE);
    end >= 0;
    start = end + 1, end = bytes.indexOf(NEWLINE, start)
  ) {
    const secondComma = bytes.indexOf(COMMA, bytes.indexOf(COMMA, start) + 1);
    lines.set(bytes.toString("utf8", start, secondComma), bytes.subarray(start, end));
  }
  return lines;
}

/** An index has one `[mode, type, resource]` to a line, so a look-up parses only the line that it needs. */
export class ShippedIndex {
  readonly #files = new Map<string, Map<string, Buffer>>();
  readonly #parsed = new Map<Buffer, PackedResource>();

  resource(address: string, mode: Mode, type: string): PackedResource | undefined {
    if (shippedRelease(address) === undefined) return undefined;
    const lines =
      this.#files.get(address) ?? linesOf(readFileSync(assetPath(`schemas/${indexName(address)}`)));
    this.#files.set(address, lines);
    const line = lines.get(JSON.stringify([mode, type]).slice(0, -1));
    if (line && !this.#parsed.has(line))
      this.#parsed.set(line, (JSON.parse(line.toString()) as [Mode, string, PackedResource])[2]);
    return line && this.#parsed.get(line);
  }
}
