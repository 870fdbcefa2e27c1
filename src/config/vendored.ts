// Finds what a local source stands for, when `init` or a vendoring step has yet to make its folder.
import { posix } from "node:path";
import type { Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { parseYamlData } from "../syntax/data.ts";
import { fieldOf, scalarText } from "../syntax/walk.ts";
import { isLocalSource, VENDOR_FILE } from "./file-names.ts";
import { ancestorsOf } from "./layout.ts";
import { stringAttribute, type Module } from "./module.ts";
import { textAt } from "./scan.ts";

/** A folder of a remote package. */
export interface Vendored {
  readonly source: string;
  readonly version: string | undefined;
  /** The name of the call under which `init` installs the package. */
  readonly key: string;
  readonly folder: string;
}

/** `path` is from the repository's top. */
export function vendoredAt(path: string, root: Module): Vendored | undefined {
  const [, key, folder = "."] =
    /(?:^|\/)\.terraform\/modules\/([^/]+)(?:\/(.+))?$/.exec(path) ?? [];
  if (key === undefined) return inTerrafile(path, root.revision);
  const block = root.calls.get(key)?.block;
  const source = block && stringAttribute(block, "source");
  if (!block || source === undefined || isLocalSource(source)) return undefined;
  return { source, version: stringAttribute(block, "version"), key, folder };
}

function inTerrafile(path: string, revision: Revision): Vendored | undefined {
  for (const top of ancestorsOf(posix.dirname(path))) {
    const file = posix.join(top, VENDOR_FILE);
    const inside = /^(?:vendor\/)?modules\/([^/]+)(?:\/(.+))?$/.exec(
      posix.relative(`/${top}`, `/${path}`),
    );
    if (!inside) continue;
    const [, key = "", folder = "."] = inside;
    const entries = parseYamlData(new SourceFile(file, textAt(revision, file)));
    const entry = entries.kind === "invalid" ? undefined : fieldOf(entries, key);
    const source = scalarText(fieldOf(entry, "source"));
    if (source === undefined) continue;
    const version = scalarText(fieldOf(entry, "version"));
    const isInRegistry = /^[\w-]+\/[\w-]+\/\w+$/.test(source);
    if (isInRegistry) return { source, version, key, folder };
    const reference = version === undefined ? "" : `?ref=${version}`;
    return {
      source: `git::${source.replace(/^git::/, "")}${reference}`,
      version: undefined,
      key,
      folder,
    };
  }
  return undefined;
}
