import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  groupBy,
  isVariableFile,
  jsonText,
  oneOf,
  openSession,
  plural,
  printable,
  requestFor,
  requireNamedVarFiles,
  withoutCredentials,
  withoutWorkflowCommands
} from "./chunk-FAWV5GVS.js";

// src/report/deployment-list.ts
function renderDeploymentList({ deployments: deployments2, unused }) {
  const byRoot = groupBy(deployments2, ({ root }) => root);
  const sections = [...byRoot].map(([root, ofRoot]) => [root, ...ofRoot.flatMap(linesOf)]);
  if (unused.length > 0)
    sections.push(["These feed no deployment:", ...unused.map((path) => `  ${path}`)]);
  sections.push([
    `${plural(deployments2.length, "deployment")} of ${plural(byRoot.size, "root module")}.`
  ]);
  return withoutWorkflowCommands(
    `${sections.map((lines) => lines.map(printable).join("\n")).join("\n\n")}
`
  );
}
function linesOf({ name, source, workspace, module, files }) {
  const details = [
    source !== "defaults" && `from ${source}`,
    workspace && !name.endsWith(`workspace ${workspace.name}`) && `workspace ${workspace.name}`,
    workspace?.inferred && "inferred",
    module && `module ${module}`
  ].filter(Boolean);
  const heading = `  ${name || "default"}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
  const isNamedByItsFile = files.length === 1 && files[0] === name;
  return isNamedByItsFile ? [heading] : [heading, ...files.map((path) => `    ${path}`)];
}

// src/run/list-deployments.ts
async function listDeployments(request) {
  const session = await openSession(request);
  await requireNamedVarFiles(session);
  const { analyser, selection, options } = session;
  const { inventory } = analyser;
  const roots = [...selection.folders].filter(({ path, files }) => files.length > 0 || inventory.declarations.of(path).length > 0).filter((folder) => inventory.isRoot(folder)).map(({ path }) => path).sort();
  const deployments2 = [];
  for (const root of roots) {
    const ofRoot = await analyser.head.emptied().deployments(root);
    deployments2.push(...ofRoot.filter((it) => selection.coversDeployment(it)).map(listed));
  }
  const unused = inventory.repository.files.filter(
    (path) => (isVariableFile(path) || inventory.declarations.owns(path)) && selection.coversFile(path) && !options.settings.ignores(path) && inventory.feedsNothing(path)
  );
  return { deployments: deployments2, unused };
}
function listed(deployment) {
  const { root, externalModule, name, source, workspace, definedIn, inputFiles } = deployment;
  const inputs = inputFiles.map((file) => file.source.path);
  return {
    root,
    module: externalModule?.source && withoutCredentials(externalModule.source),
    name,
    source,
    workspace: workspace && { name: workspace.name, inferred: workspace.evidence !== "stated" },
    files: [.../* @__PURE__ */ new Set([...definedIn.filter((path) => !inputs.includes(path)), ...inputs])]
  };
}

// src/terminal/deployments.ts
async function deployments(operands, options) {
  const format = oneOf("format", options.format, ["text", "json"]);
  const { request, shown } = requestFor(operands, options);
  const found = await listDeployments(request);
  const list = {
    deployments: found.deployments.map((deployment) => ({
      ...deployment,
      root: shown(deployment.root),
      files: deployment.files.map(shown)
    })),
    unused: found.unused.map(shown)
  };
  return format === "json" ? jsonText(list) : renderDeploymentList(list);
}
export {
  deployments
};
