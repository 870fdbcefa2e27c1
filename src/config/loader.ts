import { posix } from "node:path";
import { memo } from "../support/memo.ts";
import { code } from "../support/wording.ts";
import type { DataFiles } from "./data-files.ts";
import {
  isConfigFile,
  isLocalSource,
  isTofuFile,
  isWithin,
  LOCK_FILE,
  OPENTOFU_VERSION_FILE,
  resolvePath,
} from "./file-names.ts";
import { FileReader } from "./file-reader.ts";
import {
  assembleModule,
  stringAttribute,
  type ConfigFile,
  type Module,
  type ModuleCall,
  type ModulePlace,
} from "./module.ts";
import { ancestorsOf } from "./layout.ts";
import { textAt } from "./scan.ts";
import { toolFor, type Tool, type ToolChoice, type ToolName } from "./tool.ts";

/** A root module with all that it calls. */
export interface Configuration {
  readonly root: Module;
  /** Why a root module from outside the repository could not be read. It is then empty. */
  readonly whyUnread?: string;
  /** The root first. */
  readonly modules: readonly Module[];
  /** The module that each call leads to, or why it cannot be read. */
  readonly targets: ReadonlyMap<ModuleCall, Module | string>;
  readonly tool: Tool;
  readonly data: DataFiles;
  /** By provider, as `namespace/name`. */
  readonly lockedVersions: ReadonlyMap<string, string>;
}

export type RemoteLocator = (call: {
  source: string;
  version: string | undefined;
  root: string;
  key: string;
  tool: ToolName;
}) => Promise<(Omit<ModulePlace, "remote"> & { address: string }) | { reason: string }>;

/** Gives a module to use for a call whose own module cannot be read. */
export type StandInFinder = (caller: Module, call: ModuleCall) => Module | undefined;

export interface LoaderOptions {
  readonly tool: ToolChoice | undefined;
  readonly locateRemote: RemoteLocator;
}

/** A configuration file that another tool copies or generates into a root module. */
export interface AddedFile extends ConfigFile {
  /** It replaces the module's file of this name. */
  readonly name: string;
}

export interface RootOptions {
  /** The root module, if it is not the folder's own. */
  readonly externalModule?:
    { readonly source: string | undefined; readonly version?: string } | undefined;
  readonly addedFiles?: readonly AddedFile[] | undefined;
  readonly standIn?: StandInFinder | undefined;
}

export const DEEPEST_CALL = 32;

/** Loads the modules of one revision, each once. */
export class Loader {
  readonly #modules = new Map<string, Promise<Module>>();
  readonly #versionFiles = new Map<string, boolean>();
  readonly #plain = new Map<string, Promise<Configuration>>();
  readonly #withStandIns = new WeakMap<StandInFinder, Map<string, Promise<Configuration>>>();

  constructor(
    readonly reader: FileReader,
    readonly options: LoaderOptions,
  ) {}

  /** The deployments of a root that add nothing to it share one configuration. */
  configuration(folder: string, options: RootOptions = {}): Promise<Configuration> {
    const { externalModule, addedFiles = [], standIn } = options;
    if (externalModule || addedFiles.length > 0) return this.#load(folder, options);
    const known = standIn ? memo(this.#withStandIns, standIn, () => new Map()) : this.#plain;
    return memo(known, folder, () => this.#load(folder, options));
  }

  /** The root module, or why it cannot be read. */
  async #root(folder: string, { externalModule }: RootOptions): Promise<Module | string> {
    if (!externalModule) return this.module({ revision: this.reader.revision, folder });
    const { source, version } = externalModule;
    if (source === undefined) return "its source could not be worked out";
    const tool = await this.#toolName(folder, []);
    return this.#remote({ source, version, root: folder, key: "", tool });
  }

  async #load(folder: string, options: RootOptions): Promise<Configuration> {
    const { addedFiles = [], standIn } = options;
    const read = await this.#root(folder, options);
    const root =
      typeof read === "string"
        ? assembleModule({ revision: this.reader.revision, folder }, [])
        : withAddedFiles(read, addedFiles);
    const modules = new Set([root]);
    const targets = new Map<ModuleCall, Module | string>();
    // Calls are followed a level at a time, so remote modules load at once but in order.
    let level = [{ module: root, keys: [] as string[] }];
    while (level.length > 0) {
      const calls = level.flatMap(({ module, keys }) =>
        [...module.calls.values()].map((call) => ({ module, call, keys: [...keys, call.name] })),
      );
      const tool = await this.#toolName(folder, modules);
      const loaded = await Promise.all(
        calls.map(async (it) => ({
          ...it,
          target: await this.#target(it.module, it.call, it.keys, { root, folder, tool }),
        })),
      );
      level = [];
      for (const { module, call, keys, target: own } of loaded) {
        const target = typeof own === "string" ? (standIn?.(module, call) ?? own) : own;
        targets.set(call, target);
        if (typeof target === "string" || modules.has(target)) continue;
        modules.add(target);
        level.push({ module: target, keys });
      }
    }
    const tool = toolFor(
      { ...this.options.tool, name: await this.#toolName(folder, modules) },
      [...modules].flatMap((module) => module.requiredVersions),
    );
    return {
      root,
      ...(typeof read === "string" && { whyUnread: read }),
      modules: [...modules],
      targets,
      tool,
      data: this.reader.data,
      lockedVersions: await this.#lockedVersions(folder),
    };
  }

  /** Unless the user chose, a `.tofu`, lock or version file can show that it is OpenTofu. */
  async #toolName(folder: string, modules: Iterable<Module>): Promise<ToolName> {
    if (this.options.tool) return this.options.tool.name;
    const lock = await this.reader.read(posix.join(folder, LOCK_FILE));
    const hasVersionFile = (it: string): boolean =>
      memo(
        this.#versionFiles,
        it,
        () => textAt(this.reader.revision, posix.join(it, OPENTOFU_VERSION_FILE)) !== "",
      );
    const isOpenTofu =
      [...modules].some(({ files }) => files.some(({ source }) => isTofuFile(source.path))) ||
      lock?.body.blocks.some(({ labels }) => labels[0]?.startsWith("registry.opentofu.org/")) ||
      ancestorsOf(folder).some(hasVersionFile);
    return isOpenTofu ? "opentofu" : "terraform";
  }

  /** The module that a call leads to, or why it is unread. `keys` name the calls from the root. */
  async #target(
    caller: Module,
    call: ModuleCall,
    keys: readonly string[],
    top: { root: Module; folder: string; tool: ToolName },
  ): Promise<Module | string> {
    const source = stringAttribute(call.block, "source");
    if (source === undefined) return "its source is not a literal string";
    if (keys.length > DEEPEST_CALL) return `modules are nested more than ${DEEPEST_CALL} deep`;
    const from = { root: top.folder, tool: top.tool };
    if (!isLocalSource(source)) {
      const version = stringAttribute(call.block, "version");
      return this.#remote({ ...from, source, version, key: keys.join(".") });
    }
    const folder = resolvePath(caller.folder, source);
    if (folder === undefined) return `${code(source)} is outside the repository`;
    const module = await this.module({ revision: caller.revision, folder, remote: caller.remote });
    if (module.files.length > 0) return module;
    const vendored =
      caller.remote === undefined && (await import("./vendored.ts")).vendoredAt(folder, top.root);
    if (vendored) return this.#remote({ ...from, ...vendored }, vendored.folder);
    const omission = caller.revision.omissions().find(({ path }) => isWithin(folder, path));
    if (omission) return `${code(omission.path)} is ${omission.what}`;
    return `${code(source)} holds no configuration files`;
  }

  /** A module of a remote package: the one that the source names, or the one in `folder`. */
  async #remote(call: Parameters<RemoteLocator>[0], folder?: string): Promise<Module | string> {
    const found = await this.options.locateRemote(call);
    if ("reason" in found) return found.reason;
    const { revision, address: remote } = found;
    const module = await this.module({ revision, folder: folder ?? found.folder, remote });
    return module.files.length > 0 ? module : `${code(call.source)} holds no configuration files`;
  }

  module(place: ModulePlace): Promise<Module> {
    return memo(this.#modules, `${place.remote ?? ""}\n${place.folder}`, () => this.#read(place));
  }

  async #read(place: ModulePlace): Promise<Module> {
    const names = place.revision
      .list(place.folder)
      .filter(({ name, isFolder }) => !isFolder && isConfigFile(name))
      .map(({ name }) => name);
    // Terraform does not read `x.tofu`, and OpenTofu reads it in place of `x.tf`.
    const hidden = new Set(
      names
        .filter(isTofuFile)
        .map((name) =>
          this.options.tool?.name === "terraform"
            ? name
            : name.replace(/\.tofu(\.json)?$/, ".tf$1"),
        ),
    );
    const reader =
      place.remote === undefined
        ? this.reader
        : new FileReader(place.revision, { remote: place.remote });
    return assembleModule(
      place,
      await reader.readAll(
        names.filter((name) => !hidden.has(name)).map((name) => posix.join(place.folder, name)),
      ),
    );
  }

  async #lockedVersions(folder: string): Promise<Map<string, string>> {
    const lock = await this.reader.read(posix.join(folder, LOCK_FILE));
    return new Map(
      (lock?.body.blocks ?? []).flatMap((block) => {
        const version = stringAttribute(block, "version");
        return version === undefined ? [] : [[providerKey(block.labels[0] ?? ""), version]];
      }),
    );
  }
}

function withAddedFiles(module: Module, added: readonly AddedFile[]): Module {
  if (added.length === 0) return module;
  const byName = new Map(module.files.map((file) => [posix.basename(file.source.path), file]));
  for (const file of added) byName.set(file.name, file);
  return assembleModule(module, [...byName.values()]);
}

export function providerKey(source: string): string {
  return source.toLowerCase().split("/").slice(-2).join("/");
}
