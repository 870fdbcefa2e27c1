// Reads the projects of `atlantis.yaml`, with the variable files that their workflows pass.
import { posix } from "node:path";
import { resolvePath } from "../config/file-names.ts";
import { textAt } from "../config/scan.ts";
import type { Revision } from "../source/revision.ts";
import { SourceFile } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import type { Expression } from "../syntax/ast.ts";
import { parseYamlData } from "../syntax/data.ts";
import { childrenOf, fieldOf, scalarText } from "../syntax/walk.ts";
import type { FileSet } from "./variable-files/file-set.ts";

interface Project {
  readonly name: string | undefined;
  readonly folder: string;
  readonly workspace: string;
}

/** What a workflow passes to `plan`. */
type PlanArguments = Pick<FileSet, "files" | "vars">;

const VAR_OPTION = /-var[= ]+["']?([\w-]+)=([\w./:@-]+)(?=["'\s]|$)/g;
const CHOOSES_WORKSPACE = /TF_WORKSPACE|workspace (select|new) (?!"?\$\{?WORKSPACE)/;
const VAR_FILE_OPTION = /-var-file[= ]+["']?([^\s"']+)/g;

function itemsOf(node: Expression | undefined): readonly Expression[] {
  return node?.kind === "tuple" ? node.items : [];
}

/**
 * The deployments of each folder. A folder whose variable files cannot be told from this file is
 * left out, so that they are searched for as usual.
 */
export function atlantisProjects(revision: Revision, path: string): Map<string, FileSet[]> {
  const top = parseYamlData(new SourceFile(path, textAt(revision, path)));
  const byFolder = new Map<string, FileSet[]>();
  if (top.kind === "invalid") return byFolder;
  const unclear = new Set<string>();
  for (const node of itemsOf(fieldOf(top, "projects"))) {
    const folder = resolvePath(".", scalarText(fieldOf(node, "dir")) ?? ".")?.replace(/\/$/, "");
    if (folder === undefined) continue;
    const workspace = scalarText(fieldOf(node, "workspace")) ?? "default";
    const project = { name: scalarText(fieldOf(node, "name")), folder, workspace };
    const workflow = fieldOf(
      fieldOf(top, "workflows"),
      scalarText(fieldOf(node, "workflow")) ?? "default",
    );
    const given = argumentsOf(project, workflow, revision);
    // The server's own workflow may pass any files.
    const isOnServer = fieldOf(node, "workflow") !== undefined && !workflow;
    if (!given || (isOnServer && given.files.length === 0)) unclear.add(folder);
    else addProject(byFolder, project, given, path);
  }
  for (const folder of unclear) byFolder.delete(folder);
  return byFolder;
}

function addProject(
  byFolder: Map<string, FileSet[]>,
  project: Project,
  given: PlanArguments,
  path: string,
): void {
  const { folder, workspace } = project;
  const sets = memo(byFolder, folder, () => []);
  const name = project.name ?? (workspace === "default" ? "" : `workspace ${workspace}`);
  if (sets.some((set) => set.name === name)) return;
  sets.push({
    name,
    source: "atlantis",
    definedIn: [path],
    workspace: { name: workspace, evidence: "stated" },
    ...given,
  });
}

/** Undefined if the workspace or a file's path depends on what only the server knows. */
function argumentsOf(
  project: Project,
  workflow: Expression | undefined,
  revision: Revision,
): PlanArguments | undefined {
  const exists = (path: string): boolean =>
    revision.list(posix.dirname(path)).some(({ name }) => name === posix.basename(path));
  const steps = itemsOf(fieldOf(fieldOf(workflow, "plan"), "steps"));
  const builtIn = steps.find((step) => scalarText(step) === "plan" || fieldOf(step, "plan"));
  const scripts = steps.flatMap((step) => fieldOf(step, "run") ?? []).map(wordsIn);
  const commands = builtIn ? [wordsIn(builtIn)] : scripts.filter((it) => /\bplan\b/.test(it));
  if (steps.length > 0 && commands.length === 0) return undefined;
  if (steps.some((step) => CHOOSES_WORKSPACE.test(wordsIn(step)))) return undefined;

  const paths = [...commands.join(" ").matchAll(VAR_FILE_OPTION)].map(([, written = ""]) =>
    pathOf(written, project, steps),
  );
  if (!paths.every((path) => path !== undefined) || !paths.every(exists)) return undefined;
  // Atlantis's own plan step adds this file, after the workflow's arguments.
  const byWorkspace = posix.join(project.folder, "env", `${project.workspace}.tfvars`);
  const addsFile = (builtIn !== undefined || steps.length === 0) && exists(byWorkspace);
  const vars = [...commands.join(" ").matchAll(VAR_OPTION)].map(
    ([, name = "", text = ""]) => [name, text] as const,
  );
  return { files: addsFile ? [...paths, byWorkspace] : paths, vars };
}

function wordsIn(node: Expression): string {
  return scalarText(node) ?? childrenOf(node).map(wordsIn).join(" ");
}

function pathOf(
  written: string,
  { name, folder, workspace }: Project,
  steps: readonly Expression[],
): string | undefined {
  const variables = new Map([
    ["WORKSPACE", workspace],
    ["PROJECT_NAME", name],
    ["REPO_REL_DIR", folder],
    ["DIR", "."],
    ...steps
      .map((step) => fieldOf(step, "env"))
      .map((env) => [scalarText(fieldOf(env, "name")), scalarText(fieldOf(env, "value"))] as const),
  ]);
  const expanded = written.replace(
    /\$\{(\w+)\}|\$(\w+)/g,
    (whole, braced?: string, bare?: string) => variables.get(braced ?? bare) ?? whole,
  );
  return expanded.includes("$") ? undefined : resolvePath(folder, expanded);
}
