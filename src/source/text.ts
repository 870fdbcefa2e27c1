import { isUtf8 } from "node:buffer";
import { NotText, UnreadableFile } from "./errors.ts";
import type { Revision } from "./revision.ts";
import { SourceFile } from "./source-file.ts";

/**
 * How git-crypt, transcrypt, Ansible Vault, PGP, age, SOPS and Git LFS start what they store in a
 * file's place.
 */
const ENCRYPTED_OR_LFS =
  /^(\0GITCRYPT|U2FsdGVk|\$ANSIBLE_VAULT|-----BEGIN (PGP MESSAGE|AGE)|\{\s*"data": "ENC\[|version https:\/\/git-lfs)/;

const decoder = new TextDecoder();

/**
 * Returns undefined if there is no such file. Throws `UnreadableFile` if it is too large, encrypted
 * or not UTF-8.
 */
export function readSource(
  revision: Revision,
  path: string,
  remote?: string,
): SourceFile | undefined {
  const bytes = revision.read(path);
  if (!bytes) return undefined;
  if (ENCRYPTED_OR_LFS.test(Buffer.from(bytes.subarray(0, 64)).toString("latin1")))
    throw new UnreadableFile("the file is encrypted, or kept in Git LFS");
  if (!isUtf8(bytes)) throw new NotText(new SourceFile(path, decoder.decode(bytes), remote));
  return new SourceFile(path, decoder.decode(bytes), remote);
}
