// The folder in which Terragrunt runs Terraform: the module's files, then the unit's, then the
// generated ones.
import { posix } from "node:path";
import { isAutoLoaded, isConfigFile } from "../../config/file-names.ts";
import type { AddedFile } from "../../config/loader.ts";
import type { ConfigFile } from "../../config/module.ts";
import { absolute, type Evaluation } from "./evaluation.ts";
import type { GeneratedFile } from "./generated-files.ts";

export class WorkingFolder {
  readonly #generated = new Map<string, GeneratedFile>();
  /** Real paths. A later folder's files replace an earlier one's. */
  readonly #folders: readonly string[];

  /** Both folders are real paths. `moduleFolder` is undefined for a module from elsewhere. */
  constructor(
    private readonly evaluation: Evaluation,
    private readonly unitFolder: string,
    private readonly moduleFolder: string | undefined,
    generated: readonly GeneratedFile[],
  ) {
    this.#folders = [...new Set([moduleFolder ?? unitFolder, unitFolder])];
    // A file that is added to either folder, or taken from it, may be a variable file.
    for (const folder of this.#folders) evaluation.note({ kind: "read", path: `${folder}/` });
    const present = this.#names();
    for (const file of generated)
      if (!file.skipsIfExists || !present.includes(file.name)) this.#generated.set(file.name, file);
  }

  /** The configuration files that the module does not have by itself. */
  addedFiles(): AddedFile[] {
    const copied =
      this.moduleFolder === this.unitFolder
        ? []
        : [...this.evaluation.list(this.unitFolder).keys()];
    const names = new Set([...copied, ...this.#generated.keys()].filter(isConfigFile));
    return [...names].flatMap((name) => {
      const file = this.read(name);
      return file ? [{ ...file, name, generatedAt: this.#generated.get(name)?.span }] : [];
    });
  }

  /** `terraform.tfvars` and its JSON twin come first, and the `*.auto.tfvars` files later. */
  autoLoaded(): { first: ConfigFile[]; later: ConfigFile[] } {
    const names = [...new Set(this.#names())].filter(isAutoLoaded).sort();
    const isLater = (name: string): boolean => name.includes(".auto.tfvars");
    const readAll = (group: string[]): ConfigFile[] => group.flatMap((it) => this.read(it) ?? []);
    return {
      first: readAll(names.filter((name) => !isLater(name))),
      later: readAll(names.filter(isLater)),
    };
  }

  /** Reads a path as Terraform would in this folder. */
  read(path: string): ConfigFile | undefined {
    const generated = this.#generated.get(posix.normalize(path));
    if (generated) return generated.file;
    for (const folder of this.#folders.toReversed()) {
      const file = this.evaluation.parse(posix.resolve(absolute(folder), path));
      if (file) return file;
    }
    return undefined;
  }

  #names(): string[] {
    const copied = this.#folders.flatMap((folder) => [...this.evaluation.list(folder).keys()]);
    return [...copied, ...this.#generated.keys()];
  }
}
