// Works out where a component's module is, if `atmos vendor pull` has yet to bring it in.
import { posix } from "node:path";
import { isConfigFile, resolvePath } from "../../config/file-names.ts";
import type { Revision } from "../../source/revision.ts";
import type { Span } from "../../source/source-file.ts";
import { object, string, type Value } from "../../value/value.ts";
import type { Deployment } from "../deployment.ts";
import type { Documents } from "./documents.ts";
import { hasTemplate, itemsAt, textAt, valueAt, withFields } from "./fields.ts";
import type { AtmosProject } from "./project.ts";

export type ComponentRoot = Pick<Deployment, "root" | "externalModule" | "copiedFolder">;

/** An entry of a vendoring manifest. A local source starts from `folder`. */
interface VendorSource {
  readonly entry: Value;
  readonly folder: string;
}

export class Vendoring {
  constructor(
    private readonly project: AtmosProject,
    private readonly documents: Documents,
    private readonly revision: Revision,
    /** It gets the paths that are looked for. */
    private readonly reads: Set<string>,
  ) {}

  /** `ownSource` is the component's `source` section, and `span` is the component's place. */
  rootOf(folder: string, ownSource: Value, span: Span): ComponentRoot {
    this.reads.add(`${folder}/`);
    if (this.#hasConfiguration(folder)) return { root: folder };
    const own = { entry: ownSource, folder: this.project.baseFolder };
    const sources = [own, this.#inComponentManifest(folder), ...this.#inVendorManifests(folder)];
    for (const source of sources) {
      const address = addressOf(source.entry);
      if (address === undefined) continue;
      const local = resolvePath(source.folder, address.replace(/^file:\/\//, ""));
      if (local !== undefined && this.#hasConfiguration(local))
        return { root: local, copiedFolder: { revision: this.revision, folder } };
      return { root: folder, externalModule: { source: address, span } };
    }
    return { root: folder, externalModule: { source: undefined, span } };
  }

  #hasConfiguration(folder: string): boolean {
    return this.revision.list(folder).some(({ name }) => isConfigFile(name));
  }

  #read(path: string | undefined): Value | undefined {
    if (path === undefined) return undefined;
    this.reads.add(path);
    return this.documents.read(path)?.value;
  }

  #inComponentManifest(folder: string): VendorSource {
    const manifest = this.#read(posix.join(folder, "component.yaml"));
    return { entry: valueAt(manifest, "spec", "source") ?? object(new Map()), folder };
  }

  #inVendorManifests(target: string): VendorSource[] {
    const { baseFolder, settings } = this.project;
    const first = textAt(settings, "vendor", "base_path") ?? "vendor.yaml";
    const names = new Set([first]);
    const sources: VendorSource[] = [];
    for (const name of names) {
      const file = /\.ya?ml$/.test(name) ? name : `${name}.yaml`;
      const spec = valueAt(this.#read(resolvePath(baseFolder, file)), "spec");
      for (const imported of itemsAt(spec, "imports")) names.add(textAt(imported) ?? first);
      const hasTarget = (entry: Value): boolean =>
        itemsAt(entry, "targets").some((it) => {
          const path = rendered(textAt(it) ?? textAt(it, "path") ?? "", entry);
          return resolvePath(baseFolder, path)?.replace(/\/$/, "") === target;
        });
      for (const entry of itemsAt(spec, "sources").filter(hasTarget))
        sources.push({ entry, folder: baseFolder });
    }
    return sources;
  }
}

function addressOf(entry: Value): string | undefined {
  const written = textAt(entry, "uri") ?? textAt(entry, "source");
  const address = written && rendered(written, entry);
  if (address === undefined || hasTemplate(address)) return undefined;
  const version = textAt(entry, "version");
  const lacksRef = version !== undefined && address === written && address.includes("//");
  return lacksRef && !address.includes("?") ? `${address}?ref=${version}` : address;
}

function rendered(text: string, entry: Value): string {
  const fields = new Map([
    ["Version", string(textAt(entry, "version") ?? "")],
    ["Component", string(textAt(entry, "component") ?? "")],
  ]);
  return withFields(text, object(fields));
}
