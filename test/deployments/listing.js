import { listDeployments } from "../../src/run/list-deployments.ts";
import { folderWith } from "../source/repositories.js";

export const declaring = (...names) => names.map((name) => `variable "${name}" {}\n`).join("");
export const setting = (...names) => names.map((name) => `${name} = "x"\n`).join("");

export function list(files, request = {}) {
  return listDeployments({ head: { kind: "directory", top: folderWith(files) }, ...request });
}

/** Each deployment as `root: its files @its workspace`. */
export async function described(files, request) {
  const { deployments } = await list(files, request);
  return deployments.map(({ root, files, workspace }) =>
    [`${root}:`, ...files, ...(workspace ? [`@${workspace.name}`] : [])].join(" "),
  );
}
