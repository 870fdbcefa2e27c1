import { code, term } from "../support/wording.ts";
import type { Downloads } from "./downloads.ts";
import { InstalledModules } from "./installed.ts";
import { type ModuleSource, nameOf, parseSource } from "./module-source.ts";
import type { LocatedModule, RemoteCall, RemoteModuleOptions } from "./options.ts";
import { Unavailable } from "./unavailable.ts";

/** Finds the code of modules that are not in the repository. */
export class RemoteModules {
  readonly #installed: InstalledModules | undefined;
  readonly #started = Date.now();
  #downloads: Promise<Downloads> | undefined;

  constructor(private readonly options: RemoteModuleOptions) {
    this.#installed =
      options.workspace === undefined ? undefined : new InstalledModules(options.workspace);
  }

  /** The reason is Markdown. */
  async locate(call: RemoteCall): Promise<LocatedModule | { reason: string }> {
    const source = parseSource(call.source);
    try {
      return this.#installed?.find(call, source) ?? (await this.download(call, source));
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      const name = nameOf(source.package);
      // A registry address is written out, and has no place for a credential.
      const shown = source.package.kind === "registry" ? term(name) : code(name);
      return { reason: `the module ${shown} was not read: ${error.message}` };
    }
  }

  private async download(
    call: RemoteCall,
    { package: pack, folder }: ModuleSource,
  ): Promise<LocatedModule> {
    const { fetch } = this.options;
    const init = code(call.tool === "opentofu" ? "tofu init" : "terraform init");
    if (pack.kind === "other")
      throw new Unavailable(
        `only git, registry and HTTPS sources can be fetched; run ${init} first`,
      );
    if (!fetch)
      throw new Unavailable(
        `this version is not installed; run ${init} first, or use ${code("--fetch-modules")}`,
      );
    this.#downloads ??= import("./downloads.ts").then(
      ({ Downloads }) => new Downloads(fetch, this.#started),
    );
    const downloads = await this.#downloads;
    const module = await downloads.fetch(pack, folder, call);
    if (module.revision.list(module.folder).length === 0)
      throw new Unavailable(`it has no folder ${code(module.folder)}`);
    return module;
  }
}
