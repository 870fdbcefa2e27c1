import type { ConfigFile } from "../config/module.ts";
import type { RuleFinding } from "../rules/rule.ts";
import type { Settings } from "../settings/settings.ts";
import { isSuppressed } from "../settings/suppressions.ts";
import type { Span } from "../source/source-file.ts";
import { inRepository } from "./placement.ts";

/**
 * Places findings in the repository, and drops those that settings or comments in `files` silence.
 * `rootSource` is where a root module from outside the repository is asked for.
 */
export function reportable(
  findings: readonly RuleFinding[],
  files: readonly ConfigFile[],
  settings: Settings,
  rootSource?: Span,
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
    .flatMap((finding) => inRepository(finding, generatorOf(finding, files) ?? rootSource) ?? [])
    .filter((finding) => !isSilenced(finding));
}

/** Where the generated file is written that holds a finding, or the call that leads to it. */
function generatorOf({ scope, span }: RuleFinding, files: readonly ConfigFile[]): Span | undefined {
  const { file } = scope?.calls[0]?.block ?? span;
  return files.find(({ source }) => source === file)?.generatedAt;
}
