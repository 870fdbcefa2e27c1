// Gives deployments the workspaces that their code names.
import { posix } from "node:path";
import type { Configuration } from "../../config/loader.ts";
import type { Workspace } from "../../eval/root-inputs.ts";
import type { ProviderCatalog } from "../../providers/catalog.ts";
import type { Deployment } from "../deployment.ts";
import { stemOf } from "../variable-files/naming.ts";
import { workspacesNamedIn } from "./names.ts";

/** More names than this are likely those of something else, so the workspace stays opaque. */
const MOST_WORKSPACES = 100;

/** `bare` is the root with only its auto-loaded variable files. */
export function withWorkspaces(
  deployments: readonly Deployment[],
  bare: Deployment,
  configuration: Configuration,
  catalog: ProviderCatalog,
): Deployment[] {
  const namedIn = (deployment: Deployment): Workspace[] => {
    const named = deployment.workspace ? [] : workspacesNamedIn(configuration, deployment, catalog);
    return named.length > MOST_WORKSPACES ? [] : named;
  };
  const [first = bare] = deployments;
  const pairs = deployments.map((deployment) => {
    const named = namedIn(deployment);
    return { deployment, named, match: matchFor(deployment, named) };
  });
  const example = pairs.find(({ match }) => match);
  // Nothing says which of several sets of files goes with which workspace.
  if (!example?.match)
    return pairs.length > 1
      ? [...deployments]
      : inEachWorkspace(first, pairs[0]?.named ?? namedIn(bare));

  // The other files' workspaces are named in the same way, though the code does not mention them.
  const { prefix, position } = example.match;
  const withFiles = pairs.map(({ deployment, match }): Deployment => {
    const name = prefix + (namesOf(deployment)[position] ?? "");
    return { ...deployment, workspace: match?.workspace ?? { name, evidence: "compared" } };
  });
  const withoutFiles = example.named.filter(
    ({ name, evidence }) =>
      evidence === "listed" && !withFiles.some(({ workspace }) => workspace?.name === name),
  );
  return [...withFiles, ...(withoutFiles.length > 0 ? inEachWorkspace(bare, withoutFiles) : [])];
}

/** What a deployment may be called: its file's name, or its folder's. */
function namesOf({ definedIn: [path] }: Deployment): string[] {
  return path === undefined ? [] : [stemOf(path), posix.basename(posix.dirname(path))];
}

/** The workspace that is named as `namesOf(deployment)[position]`, perhaps after a prefix. */
function matchFor(
  deployment: Deployment,
  workspaces: readonly Workspace[],
): { workspace: Workspace; prefix: string; position: number } | undefined {
  const matches = namesOf(deployment).flatMap((name, position) =>
    workspaces
      .filter((workspace) => workspace.name.endsWith(name))
      .map((workspace) => ({ workspace, prefix: workspace.name.slice(0, -name.length), position }))
      .filter(({ prefix }) => /^$|[_-]$/.test(prefix) && !/(pre|non)[_-]$/.test(prefix)),
  );
  return matches.toSorted((a, b) => a.prefix.length - b.prefix.length)[0];
}

function inEachWorkspace(deployment: Deployment, workspaces: readonly Workspace[]): Deployment[] {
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
