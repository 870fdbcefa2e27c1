// Works out the fix for a `/planahead fix` that is a reply to one of planahead's comments.
import type { Finding } from "../findings/finding.ts";
import type { FixResult, FixSelection } from "../run/fix.ts";
import type { Request } from "../run/request.ts";
import type { Post } from "./conversation.ts";
import { FixText } from "./fix-text.ts";
import type { WorkflowJob } from "./job.ts";
import { shortHash } from "./marker.ts";

/** Takes the fix that the thread shows first. It need not be safe, as the commenter has read it. */
export async function fixThread(
  { engine, clone }: WorkflowJob,
  request: Request,
  head: string,
  { marker, thread }: Post,
): Promise<FixResult> {
  const { findings } = await engine.analyse(request);
  const [finding, ...others] = marker.findings.flatMap(
    (id) => findings.find(({ fingerprint }) => shortHash(fingerprint) === id) ?? [],
  );
  if (!finding) return engine.fixAll(request, selecting([]));

  // The thread shows only the first finding's fixes, so a reply makes no choice for the others.
  const siblings = others.filter(({ fixes }) => !fixes[0]?.needsChoice);
  const fixText = new FixText(clone.open(head));
  const suggestion = fixText.suggestionAt(finding, thread?.range);
  if (!suggestion) return engine.fixAll(request, selecting([finding, ...siblings]));

  // The suggestion is applied here, because the engine would take the finding's best fix instead.
  const edited = new Map([[suggestion.path, fixText.fileAfter(suggestion)]]);
  const result = await engine.fixAll({ ...request, edited }, selecting(siblings));
  return {
    ...result,
    files: new Map([...edited, ...result.files]),
    applied: [{ finding, fix: suggestion.fix }, ...result.applied],
  };
}

function selecting(findings: readonly Finding[]): FixSelection {
  return { unsafe: true, fingerprints: findings.map(({ fingerprint }) => fingerprint) };
}
