import { renderDeploymentList } from "../report/deployment-list.ts";
import { jsonText } from "../report/log-text.ts";
import { listDeployments } from "../run/list-deployments.ts";
import { oneOf, type Options } from "./arguments.ts";
import { requestFor } from "./request.ts";

/** The text that `planahead deployments` prints. */
export async function deployments(operands: readonly string[], options: Options): Promise<string> {
  const format = oneOf("format", options.format, ["text", "json"]);
  const { request, shown } = requestFor(operands, options);
  const found = await listDeployments(request);
  const list = {
    deployments: found.deployments.map((deployment) => ({
      ...deployment,
      root: shown(deployment.root),
      files: deployment.files.map(shown),
    })),
    unused: found.unused.map(shown),
  };
  return format === "json" ? jsonText(list) : renderDeploymentList(list);
}
