// Works out where a unit's module is, or a stack's unit.
import { posix } from "node:path";
import type { Value } from "../../value/value.ts";
import type { Evaluation } from "./evaluation.ts";
import { OPAQUE_PART, spellingsOf } from "./opaque-paths.ts";

export type UnitSource =
  /** A real path. */
  | { readonly kind: "local"; readonly folder: string }
  /** As a module call would give it. `source` is undefined if it could not be worked out. */
  | { readonly kind: "external"; readonly source?: string; readonly version?: string };

const REGISTRY_SOURCE = /^tfr:\/\/([^/]*)\/([^?]+)(?:\?(.*))?$/;
/** A scheme or a forced getter, an SSH address, or a host's name. */
const REMOTE_SOURCE = /^([\w+]+:|[\w.-]+@|[\w-]+(\.[\w-]+)+\/)/;

/**
 * `folders` are the absolute folders that a relative source may start from, best first. Where an
 * opaque condition chooses between a release and a folder of the repository, the folder is taken.
 */
export function locateSource(
  given: Value,
  folders: readonly string[],
  evaluation: Evaluation,
): UnitSource {
  const spellings = spellingsOf(given);
  const [folder, ...others] = new Set(
    spellings.flatMap((text) => localFolder(text, folders, evaluation) ?? []),
  );
  if (folder !== undefined && others.length === 0) return { kind: "local", folder };
  if (given.kind !== "string" || !REMOTE_SOURCE.test(given.value)) return { kind: "external" };
  return { kind: "external", ...moduleAddress(given.value) };
}

function localFolder(
  source: string,
  folders: readonly string[],
  evaluation: Evaluation,
): string | undefined {
  const [address = "", query = ""] = source.split("?");
  const isGit = address.startsWith("git::");
  // A ref names a commit, whose files are not the ones under review.
  if (address.includes(OPAQUE_PART) || (isGit && query.includes("ref="))) return undefined;
  const path = address.replace(/^(git::|file::)?(file:\/\/)?/, "");
  if (REMOTE_SOURCE.test(path) && isGit) return undefined;
  const found = folders
    .map((folder) => posix.resolve(folder, path))
    .find((it) => evaluation.find(it)?.isFolder);
  return found === undefined ? undefined : evaluation.realPath(found);
}

function moduleAddress(source: string): { source: string; version?: string } {
  const [, host, name, query] = REGISTRY_SOURCE.exec(source) ?? [];
  if (name === undefined) return { source };
  const version = new URLSearchParams(query).get("version") ?? undefined;
  return { source: host ? `${host}/${name}` : name, version };
}
