// Where a copy of planahead is hosted, so that reports link to the docs of the copy that made them.
import type { RuleId } from "../findings/finding.ts";

export interface Home {
  readonly repositoryUrl: string;
  /** The URL of the `docs` folder, at the ref that is running. */
  readonly docsUrl: string;
}

const DEFAULT_REPOSITORY_URL = "https://github.com/planahead/planahead";

/** Used where nothing tells where the program came from, as on the command line. */
export const DEFAULT_HOME: Home = {
  repositoryUrl: DEFAULT_REPOSITORY_URL,
  docsUrl: `${DEFAULT_REPOSITORY_URL}/blob/v0/docs`,
};

export function ruleUrl(rule: RuleId, home: Home = DEFAULT_HOME): string {
  return `${home.docsUrl}/rules/${rule}.md`;
}
