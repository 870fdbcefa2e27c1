import { createHash } from "node:crypto";

/** A stream of choices that depends only on its name. */
export function randomStream(name) {
  let [bytes, at] = [Buffer.from(name), Infinity];
  const below = (limit) => {
    if (at >= bytes.length) [bytes, at] = [createHash("sha512").update(bytes).digest(), 0];
    return bytes.readUInt32BE((at += 4) - 4) % limit;
  };
  return {
    below,
    chance: (percent) => below(100) < percent,
    pick: (choices) => choices[below(choices.length)],
    times: (least, most, make) =>
      Array.from({ length: least + below(most - least + 1) }, (_, index) => make(index)),
  };
}
