import { createHash } from "node:crypto";
import { STRING } from "../type.ts";
import { error, type Value } from "../value.ts";
import { A_STRING, onStrings, type FunctionTable } from "./arguments.ts";
import type { FunctionSpec } from "./call.ts";

/** The last digit of the first group of each name space in RFC 4122. */
const NAME_SPACES = new Map([
  ["dns", 0],
  ["url", 1],
  ["oid", 2],
  ["x500", 4],
]);

function digest(algorithm: string, encoding: "hex" | "base64"): FunctionSpec {
  return onStrings(1, (text) => createHash(algorithm).update(text).digest(encoding));
}

function uuidV5(space: string, name: string): string | Value {
  const digit = NAME_SPACES.get(space);
  const hex =
    digit === undefined
      ? space.replace(/^urn:uuid:|[-{}]/gi, "")
      : `6ba7b81${digit}9dad11d180b400c04fd430c8`;
  if (!/^[0-9a-f]{32}$/i.test(hex)) return error("the name space is not valid");
  const bytes = createHash("sha1").update(hex, "hex").update(name).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export const hashFunctions = (): FunctionTable => ({
  base64sha256: digest("sha256", "base64"),
  base64sha512: digest("sha512", "base64"),
  md5: digest("md5", "hex"),
  rsadecrypt: { params: [A_STRING, A_STRING], returns: STRING },
  sha1: digest("sha1", "hex"),
  sha256: digest("sha256", "hex"),
  sha512: digest("sha512", "hex"),
  uuidv5: onStrings(2, uuidV5),
});
