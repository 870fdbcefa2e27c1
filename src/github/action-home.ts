// Works out where the running copy of the Action is hosted, for the links to its docs.
import { posix, relative, sep } from "node:path";
import type { Home } from "../report/home.ts";
import { encodePath } from "../report/markdown-finding.ts";
import { isInside } from "./workspace.ts";
import type { Runner } from "./runner.ts";

export function findActionHome({ env, actionFolder }: Runner, serverUrl: string): Home {
  const homeAt = (repository: string, ref: string, subfolder: string): Home => ({
    repositoryUrl: `${serverUrl}/${repository}`,
    docsUrl: `${serverUrl}/${repository}/blob/${encodePath(posix.join(ref, subfolder, "docs"))}`,
  });

  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  if (repository && ref) {
    // The runner unpacks `uses: OWNER/NAME/PATH@REF` so that the Action is in OWNER/NAME/REF/PATH.
    const [, subfolder = ""] = withSlashes(actionFolder).split(`/${repository}/${ref}/`);
    return homeAt(repository, ref, subfolder);
  }

  // The runner sets neither variable for `uses: ./PATH`, which names a folder of the checkout.
  // Its links use the default branch, since a commit would have every push edit every comment.
  const { GITHUB_REPOSITORY: own = "", GITHUB_WORKSPACE: workspace } = env;
  const isInCheckout = workspace && isInside(workspace, actionFolder);
  return homeAt(own, "HEAD", isInCheckout ? withSlashes(relative(workspace, actionFolder)) : "");
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}
