// Tells which notes may show a value, so that only the work behind those need be watched.
import { isReferenceTo } from "../config/references.ts";
import type { Note } from "../rules/rule.ts";
import type { Span } from "../source/source-file.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import { literalString } from "../syntax/walk.ts";

/** Runs work in such a way that its caller learns how each value was made. */
export type Watch = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

const READS_FILE = /^(?:core::)?(?:file|templatefile)$/;
const FOLDERS = ["path.module", "path.root", "path.cwd"];

/**
 * A value can stand only in a code span. A note on a whole block, such as a module call, names just
 * the block, and one on a call that reads a file names just the path.
 */
export function mayShowValue({ span, note, namesOnly }: Note): boolean {
  if (namesOnly || !note.includes("`") || "labels" in span) return false;
  const path = isCall(span) && READS_FILE.test(span.name) ? span.args[0] : undefined;
  return !path || !isWrittenPath(path);
}

function isCall(span: Span): span is Call {
  return "kind" in span && span.kind === "call";
}

function isWrittenPath(path: Expression): boolean {
  if (path.kind === "template") return path.parts.every(isWrittenPath);
  return literalString(path) !== undefined || FOLDERS.some((it) => isReferenceTo(path, it));
}
