// Lists the deployments that a request covers, without checking them.
import type { Deployment, DeploymentSource } from "../deployments/deployment.ts";
import { isVariableFile } from "../config/file-names.ts";
import { withoutCredentials } from "../remote/module-source.ts";
import { openSession } from "./analyse.ts";
import { requireNamedVarFiles } from "./named-var-files.ts";
import type { Request } from "./request.ts";

/** Paths are relative to the repository's top. */
export interface ListedDeployment {
  readonly root: string;
  /** The root module's source, if it is not in the repository. */
  readonly module?: string | undefined;
  readonly name: string;
  readonly source: DeploymentSource;
  readonly workspace?: { readonly name: string; readonly inferred: boolean } | undefined;
  /** The files that declare it or give it values. */
  readonly files: readonly string[];
}

export interface DeploymentList {
  readonly deployments: readonly ListedDeployment[];
  /** Files that are meant to give values, and feed no deployment. */
  readonly unused: readonly string[];
}

export async function listDeployments(request: Request): Promise<DeploymentList> {
  const session = await openSession(request);
  await requireNamedVarFiles(session);
  const { analyser, selection, options } = session;
  const { inventory } = analyser;
  const roots = [...selection.folders]
    .filter(({ path, files }) => files.length > 0 || inventory.declarations.of(path).length > 0)
    .filter((folder) => inventory.isRoot(folder))
    .map(({ path }) => path)
    .sort();
  const deployments: ListedDeployment[] = [];
  for (const root of roots) {
    const ofRoot = await analyser.head.emptied().deployments(root);
    deployments.push(...ofRoot.filter((it) => selection.coversDeployment(it)).map(listed));
  }
  const unused = inventory.repository.files.filter(
    (path) =>
      (isVariableFile(path) || inventory.declarations.owns(path)) &&
      selection.coversFile(path) &&
      !options.settings.ignores(path) &&
      inventory.feedsNothing(path),
  );
  return { deployments, unused };
}

function listed(deployment: Deployment): ListedDeployment {
  const { root, externalModule, name, source, workspace, definedIn, inputFiles } = deployment;
  const inputs = inputFiles.map((file) => file.source.path);
  return {
    root,
    module: externalModule?.source && withoutCredentials(externalModule.source),
    name,
    source,
    workspace: workspace && { name: workspace.name, inferred: workspace.evidence !== "stated" },
    files: [...new Set([...definedIn.filter((path) => !inputs.includes(path)), ...inputs])],
  };
}
