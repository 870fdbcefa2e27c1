// Finds one deployment for each Terraform component of each Atmos stack.
import { posix } from "node:path";
import { resolvePath } from "../../config/file-names.ts";
import type { Deployment } from "../deployment.ts";
import type { Declared, Finder, Repository } from "../finder.ts";
import { autoLoadedIn, layerOf, readVariableFiles } from "../layers.ts";
import { layerOfEnvironment, layerOfValues } from "../written-values.ts";
import { StackComponents } from "./components.ts";
import { Documents } from "./documents.ts";
import { hasTemplate, textAt, UNRESOLVED_TEMPLATE, valueAt } from "./fields.ts";
import { StackImports } from "./imports.ts";
import { AtmosProject } from "./project.ts";
import { stackName, workspaceOf, type Naming } from "./stack-names.ts";
import { Vendoring } from "./vendoring.ts";

const NOTHING: Declared = { deployments: [], reads: new Set() };

/** A top-level stack, while its deployments are being found. */
interface Stack {
  readonly entry: string;
  readonly project: AtmosProject;
  readonly imports: StackImports;
  readonly naming: Naming;
}

export class AtmosFinder implements Finder {
  readonly entries: readonly string[];
  readonly #documents: Documents;
  readonly #projects: readonly AtmosProject[];
  readonly #projectOf = new Map<string, AtmosProject>();

  /** `settingsFiles` are the repository's atmos.yaml files. */
  constructor(
    private readonly repository: Repository,
    settingsFiles: readonly string[],
  ) {
    this.#documents = new Documents(repository.reader);
    this.#projects = settingsFiles.map(
      (path) => new AtmosProject(path, repository, this.#documents),
    );
    for (const project of this.#projects) {
      repository.reader.revision.prefetch(project.manifests);
      for (const stack of project.topLevelStacks())
        if (!this.#projectOf.has(stack)) this.#projectOf.set(stack, project);
    }
    this.entries = [...this.#projectOf.keys()];
  }

  /** A manifest that is only about Helmfile or workflows has no bearing on Terraform. */
  owns(path: string): boolean {
    if (!this.#projects.some((project) => project.has(path))) return false;
    const value = this.#documents.read(path)?.value;
    const sections = ["import", "vars", "terraform", "overrides", "components.terraform"];
    return sections.some((section) => valueAt(value, ...section.split(".")) !== undefined);
  }

  async read(entry: string): Promise<Declared> {
    const project = this.#projectOf.get(entry);
    const document = this.#documents.read(entry);
    if (!project || !document) return NOTHING;
    const imports = new StackImports(project, this.#documents, document);
    for (const { start } of project.documents) imports.reads.add(start.file.path);
    const { settings } = project;
    const components = new StackComponents(imports.manifests, settings);
    const path = posix.relative(project.stacksFolder, entry).replace(/\.ya?ml$/, "");
    const naming = { settings, components, path, stated: textAt(document.value, "name") };
    const deployments: Deployment[] = [];
    for (const component of components.planned) {
      const deployment = await this.#deploymentOf(component, { entry, project, imports, naming });
      if (deployment) deployments.push(deployment);
    }
    const name = stackName(naming);
    const isStack = deployments.length > 0 || (name !== undefined && !hasTemplate(name));
    return isStack && document.tree ? { deployments, reads: imports.reads } : NOTHING;
  }

  async #deploymentOf(component: string, stack: Stack): Promise<Deployment | undefined> {
    const { entry, project, imports, naming } = stack;
    const { components } = naming;
    const { reader } = this.repository;
    const name =
      stackName(naming, component) ?? (imports.isIncomplete ? UNRESOLVED_TEMPLATE : undefined);
    const folder = resolvePath(project.componentsFolder, components.folderOf(component));
    const span = components.spanOf(component);
    if (name === undefined || folder === undefined || !span) return undefined;
    const vendoring = new Vendoring(project, this.#documents, reader.revision, imports.reads);
    const place = vendoring.rootOf(folder, components.readable(component, "source"), span);
    const autoLoaded = await readVariableFiles(reader, autoLoadedIn(reader.revision, place.root));
    for (const { source } of autoLoaded) imports.reads.add(source.path);
    const documents = [...imports.documents];
    return {
      ...place,
      name: `${hasTemplate(name) ? naming.path : name}/${component}`,
      source: "atmos",
      definedIn: [entry],
      workspace: workspaceOf(naming, name, component),
      layers: [
        layerOfEnvironment(components.values(component, "env")),
        ...autoLoaded.map(layerOf),
        layerOfValues(components.values(component, "vars"), "value"),
      ],
      inputFiles: [...documents.map(([{ file }]) => file), ...autoLoaded],
      decoded: documents.flatMap(([{ tree }, call]) =>
        tree ? [{ tree, call, template: undefined }] : [],
      ),
      skipped: imports.skipped,
    };
  }
}
