// The output of `planahead deployments`.
import type { DeploymentList, ListedDeployment } from "../run/list-deployments.ts";
import { groupBy } from "../support/group-by.ts";
import { plural, printable } from "../support/wording.ts";
import { withoutWorkflowCommands } from "./log-text.ts";

export function renderDeploymentList({ deployments, unused }: DeploymentList): string {
  const byRoot = groupBy(deployments, ({ root }) => root);
  const sections = [...byRoot].map(([root, ofRoot]) => [root, ...ofRoot.flatMap(linesOf)]);
  if (unused.length > 0)
    sections.push(["These feed no deployment:", ...unused.map((path) => `  ${path}`)]);
  sections.push([
    `${plural(deployments.length, "deployment")} of ${plural(byRoot.size, "root module")}.`,
  ]);
  return withoutWorkflowCommands(
    `${sections.map((lines) => lines.map(printable).join("\n")).join("\n\n")}\n`,
  );
}

function linesOf({ name, source, workspace, module, files }: ListedDeployment): string[] {
  const details = [
    source !== "defaults" && `from ${source}`,
    workspace && !name.endsWith(`workspace ${workspace.name}`) && `workspace ${workspace.name}`,
    workspace?.inferred && "inferred",
    module && `module ${module}`,
  ].filter(Boolean);
  const heading = `  ${name || "default"}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
  const isNamedByItsFile = files.length === 1 && files[0] === name;
  return isNamedByItsFile ? [heading] : [heading, ...files.map((path) => `    ${path}`)];
}
