import type { ConfigFile } from "../config/module.ts";
import type { RuleFinding } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import { isSuppressed } from "../settings/suppressions.ts";
import { inRepository } from "./placement.ts";

/** Places findings in the repository, and drops those that settings or comments in `files` silence. */
export function reportable(
  findings: readonly RuleFinding[],
  files: readonly ConfigFile[],
  settings: Settings,
): RuleFinding[] {
  if (findings.length === 0) return [];
  const bodies = new Map(files.map(({ source, body }) => [source, body]));
  const isSilenced = ({ rule, span, trace }: RuleFinding): boolean => {
    if (settings.severityOf(rule) === "off" || settings.ignores(span.file.path)) return true;
    return [span, ...trace.map((step) => step.span)].some(({ file, start }) =>
      isSuppressed(file, bodies.get(file), rule, file.lineAt(start)),
    );
  };
  return findings
    .flatMap((finding) => inRepository(finding) ?? [])
    .filter((finding) => !isSilenced(finding));
}
