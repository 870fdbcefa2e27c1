// Gives deployments the workspaces that their code names.
import { posix } from "node:path";
import type { Configuration } from "../../config/loader.ts";
import type { Workspace } from "../../eval/root-inputs.ts";
import type { ProviderCatalog } from "../../providers/catalog.ts";
import type { Deployment } from "../deployment.ts";
import { stemOf } from "../variable-files/naming.ts";
import { workspacesNamedIn } from "./names.ts";

/** Past this many, the names are more likely those of something else, and the workspace stays opaque. */
const MOST_WORKSPACES = 100;

export function withWorkspaces(
  deployments: readonly Deployment[],
  configuration: Configuration,
  catalog: ProviderCatalog,
): Deployment[] {
  const namedIn = (deployment: Deployment): Workspace[] => {
    const named = deployment.workspace ? [] : workspacesNamedIn(configuration, deployment, catalog);
    return named.length > MOST_WORKSPACES ? [] : named;
  };
  const [first] = deployments;
  if (!first) return [];
  const paired = deployments.map((deployment) => {
    const named = namedIn(deployment);
    const workspace = named.find(({ name }) => isNamedAfter(deployment, name));
    return { deployment, named, workspace };
  });
  if (paired.every(({ workspace }) => !workspace)) {
    // Nothing says which of several sets of files goes with which workspace.
    return deployments.length > 1 ? [...deployments] : inEach(first, paired[0]?.named ?? []);
  }
  return paired.map(({ deployment, workspace }) =>
    workspace ? { ...deployment, workspace } : deployment,
  );
}

function isNamedAfter({ definedIn }: Deployment, workspace: string): boolean {
  return definedIn
    .flatMap((path) => [stemOf(path), posix.basename(posix.dirname(path))])
    .some((name) => name === workspace || workspace.split(/[_-]/).at(-1) === name);
}

function inEach(deployment: Deployment, workspaces: readonly Workspace[]): Deployment[] {
  if (workspaces.length === 0) return [deployment];
  const source = deployment.source === "defaults" ? "workspaces" : deployment.source;
  const called = (name: string): string => [deployment.name, name].filter(Boolean).join(", ");
  const each = workspaces.map((workspace): Deployment => ({
    ...deployment,
    name: called(`workspace ${workspace.name}`),
    source,
    workspace,
  }));
  // Code that only compares with one name plainly runs under others too.
  const hasOthers = workspaces.length === 1 && workspaces[0]?.evidence === "compared";
  return hasOthers ? [...each, { ...deployment, name: called("other workspaces"), source }] : each;
}
