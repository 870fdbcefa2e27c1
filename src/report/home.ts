// Where a copy of planahead is hosted, so that reports link to the docs of the copy that made them.
// Only the Action knows this. The command line links nowhere, and has `planahead explain`.
import type { RuleId } from "../findings/finding.ts";

export interface Home {
  readonly repositoryUrl: string;
  /** The URL of the `docs` folder, at the ref that is running. */
  readonly docsUrl: string;
}

export function ruleUrl(rule: RuleId, { docsUrl }: Home): string {
  return `${docsUrl}/rules/${rule}.md`;
}
