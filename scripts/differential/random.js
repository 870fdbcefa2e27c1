import { createHash } from "node:crypto";

/** A stream of choices that depends only on its name. */
export function randomStream(name) {
  let bytes = Buffer.from(name);
  let at = Infinity;
  const below = (limit) => {
    if (at >= bytes.length) {
      bytes = createHash("sha512").update(bytes).digest();
      at = 0;
    }
    at += 4;
    return bytes.readUInt32BE(at - 4) % limit;
  };
  return {
    below,
    chance: (percent) => below(100) < percent,
    pick: (choices) => choices[below(choices.length)],
    times: (least, most, make) =>
      Array.from({ length: least + below(most - least + 1) }, (_, index) => make(index)),
  };
}
