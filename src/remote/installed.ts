import { join, posix } from "node:path";
import { UnreadableFile } from "../source/errors.ts";
import { memo } from "../support/memo.ts";
import { openRevision } from "../source/open.ts";
import type { Revision } from "../source/revision.ts";
import { readSource } from "../source/text.ts";
import { satisfies } from "../support/versions.ts";
import { identityOf, type ModuleSource, nameOf, parseSource } from "./module-source.ts";
import type { LocatedModule, RemoteCall } from "./options.ts";

interface ManifestEntry {
  readonly Key: string;
  readonly Source: string;
  readonly Version?: string;
  readonly Dir: string;
}

const PACKAGE_AND_FOLDER = /^(\.terraform\/modules\/[^/]+)(?:\/(.+))?$/;

/**
 * The modules that `init` left in a checkout. A pull request can commit such a folder, so its paths
 * are not trusted.
 */
export class InstalledModules {
  readonly #checkout: Revision;
  readonly #manifests = new Map<string, readonly ManifestEntry[]>();
  readonly #packages = new Map<string, Revision>();

  constructor(private readonly workspace: string) {
    this.#checkout = openRevision({ kind: "directory", top: workspace });
  }

  find(call: RemoteCall, source: ModuleSource): LocatedModule | undefined {
    const fitting = this.manifest(call.root).filter((entry) => fits(entry, source, call.version));
    // The call may have had another name at the base.
    const entry = fitting.find(({ Key }) => Key === call.key) ?? fitting[0];
    if (!entry) return undefined;
    const directory = posix.normalize(entry.Dir.replaceAll("\\", "/"));
    const [, packageFolder, folder = "."] = PACKAGE_AND_FOLDER.exec(directory) ?? [];
    if (packageFolder === undefined) return undefined;
    const path = posix.join(call.root, packageFolder);
    if (this.#checkout.list(`${path}/${folder}`).length === 0) return undefined;
    const revision = memo(this.#packages, path, () =>
      openRevision({ kind: "directory", top: join(this.workspace, this.#checkout.realPath(path)) }),
    );
    return { revision, folder, address: nameOf(source.package, entry.Version) };
  }

  private manifest(root: string): readonly ManifestEntry[] {
    return memo(this.#manifests, root, () =>
      readManifest(this.#checkout, posix.join(root, ".terraform/modules/modules.json")),
    );
  }
}

function fits(entry: ManifestEntry, source: ModuleSource, constraint: string | undefined): boolean {
  const recorded = parseSource(entry.Source);
  if (identityOf(recorded.package) !== identityOf(source.package)) return false;
  if (recorded.folder !== source.folder) return false;
  return source.package.kind !== "registry" || satisfies(entry.Version ?? "", constraint ?? "");
}

/** A damaged manifest counts as none. */
function readManifest(checkout: Revision, path: string): readonly ManifestEntry[] {
  try {
    const manifest = JSON.parse(readSource(checkout, path)?.text ?? "null") as {
      Modules?: unknown;
    } | null;
    return Array.isArray(manifest?.Modules) ? manifest.Modules.filter(isEntry) : [];
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof UnreadableFile) return [];
    throw error;
  }
}

function isEntry(value: unknown): value is ManifestEntry {
  const { Key, Source, Version = "", Dir } = (value ?? {}) as Record<string, unknown>;
  return [Key, Source, Version, Dir].every((field) => typeof field === "string");
}
