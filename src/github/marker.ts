import { createHash } from "node:crypto";

/** Keeps a marker to a small part of a comment's size limit. */
export const MOST_MARKED_FINDINGS = 1000;

/**
 * The hidden first line of what the Action posts. It holds only hashes, so that no text from a
 * pull request can break out of it.
 */
export interface Marker {
  /** Tells apart the uses of the Action in one repository. */
  readonly use: string;
  /** Changes when the text needs an edit. */
  readonly digest: string;
  /** The hashes of the findings' fingerprints. The list is empty once the post is retired. */
  readonly findings: readonly string[];
}

export function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

export function withMarker({ use, digest, findings }: Marker, text: string): string {
  const fields = `use=${use} digest=${digest} findings=${findings.join(",")}`;
  return `<!-- planahead:v1 ${fields} -->\n${text}`;
}

/** Only the very start counts: further down, a marker may be quoted from anywhere. */
export function splitMarker(body: string): { marker: Marker; text: string } | undefined {
  const match = /^<!-- planahead:v1 use=(\w+) digest=(\w*) findings=([\w,]*) -->\s*/.exec(body);
  if (!match) return undefined;
  const [line, use = "", digest = "", findings = ""] = match;
  return {
    marker: { use, digest, findings: findings.split(",").filter(Boolean) },
    text: body.slice(line.length),
  };
}
