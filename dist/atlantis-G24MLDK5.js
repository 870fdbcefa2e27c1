import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  SourceFile,
  childrenOf,
  fieldOf,
  memo,
  parseYamlData,
  resolvePath,
  scalarText,
  textAt
} from "./chunk-FAWV5GVS.js";

// src/deployments/atlantis.ts
import { posix } from "node:path";
var VAR_OPTION = /-var[= ]+["']?([\w-]+)=([\w./:@-]+)(?=["'\s]|$)/g;
var CHOOSES_WORKSPACE = /TF_WORKSPACE|workspace (select|new) (?!"?\$\{?WORKSPACE)/;
var VAR_FILE_OPTION = /-var-file[= ]+["']?([^\s"']+)/g;
function itemsOf(node) {
  return node?.kind === "tuple" ? node.items : [];
}
function atlantisProjects(revision, path) {
  const top = parseYamlData(new SourceFile(path, textAt(revision, path)));
  const byFolder = /* @__PURE__ */ new Map();
  if (top.kind === "invalid") return byFolder;
  const unclear = /* @__PURE__ */ new Set();
  for (const node of itemsOf(fieldOf(top, "projects"))) {
    const folder = resolvePath(".", scalarText(fieldOf(node, "dir")) ?? ".")?.replace(/\/$/, "");
    if (folder === void 0) continue;
    const workspace = scalarText(fieldOf(node, "workspace")) ?? "default";
    const project = { name: scalarText(fieldOf(node, "name")), folder, workspace };
    const workflow = fieldOf(
      fieldOf(top, "workflows"),
      scalarText(fieldOf(node, "workflow")) ?? "default"
    );
    const given = argumentsOf(project, workflow, revision);
    const isOnServer = fieldOf(node, "workflow") !== void 0 && !workflow;
    if (!given || isOnServer && given.files.length === 0) unclear.add(folder);
    else addProject(byFolder, project, given, path);
  }
  for (const folder of unclear) byFolder.delete(folder);
  return byFolder;
}
function addProject(byFolder, project, given, path) {
  const { folder, workspace } = project;
  const sets = memo(byFolder, folder, () => []);
  const name = project.name ?? (workspace === "default" ? "" : `workspace ${workspace}`);
  if (sets.some((set) => set.name === name)) return;
  sets.push({
    name,
    source: "atlantis",
    definedIn: [path],
    workspace: { name: workspace, evidence: "stated" },
    ...given
  });
}
function argumentsOf(project, workflow, revision) {
  const exists = (path) => revision.list(posix.dirname(path)).some(({ name }) => name === posix.basename(path));
  const steps = itemsOf(fieldOf(fieldOf(workflow, "plan"), "steps"));
  const builtIn = steps.find((step) => scalarText(step) === "plan" || fieldOf(step, "plan"));
  const scripts = steps.flatMap((step) => fieldOf(step, "run") ?? []).map(wordsIn);
  const commands = builtIn ? [wordsIn(builtIn)] : scripts.filter((it) => /\bplan\b/.test(it));
  if (steps.length > 0 && commands.length === 0) return void 0;
  if (steps.some((step) => CHOOSES_WORKSPACE.test(wordsIn(step)))) return void 0;
  const paths = [...commands.join(" ").matchAll(VAR_FILE_OPTION)].map(
    ([, written = ""]) => pathOf(written, project, steps)
  );
  if (!paths.every((path) => path !== void 0) || !paths.every(exists)) return void 0;
  const byWorkspace = posix.join(project.folder, "env", `${project.workspace}.tfvars`);
  const addsFile = (builtIn !== void 0 || steps.length === 0) && exists(byWorkspace);
  const vars = [...commands.join(" ").matchAll(VAR_OPTION)].map(
    ([, name = "", text = ""]) => [name, text]
  );
  return { files: addsFile ? [...paths, byWorkspace] : paths, vars };
}
function wordsIn(node) {
  return scalarText(node) ?? childrenOf(node).map(wordsIn).join(" ");
}
function pathOf(written, { name, folder, workspace }, steps) {
  const variables = new Map([
    ["WORKSPACE", workspace],
    ["PROJECT_NAME", name],
    ["REPO_REL_DIR", folder],
    ["DIR", "."],
    ...steps.map((step) => fieldOf(step, "env")).map((env) => [scalarText(fieldOf(env, "name")), scalarText(fieldOf(env, "value"))])
  ]);
  const expanded = written.replace(
    /\$\{(\w+)\}|\$(\w+)/g,
    (whole, braced, bare) => variables.get(braced ?? bare) ?? whole
  );
  return expanded.includes("$") ? void 0 : resolvePath(folder, expanded);
}
export {
  atlantisProjects
};
