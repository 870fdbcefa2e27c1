// Writes the text of reviews and of their comments.
import { groupByCause, type Group } from "../report/groups.ts";
import { folded, paragraphs, renderBrief, renderGroup } from "../report/markdown-finding.ts";
import type { Links } from "../report/markdown-finding.ts";
import { fit, tally } from "../report/markdown.ts";
import type { Finding } from "../findings/finding.ts";
import type { Revision } from "../source/revision.ts";
import { code, plural } from "../support/wording.ts";
import type { Post } from "./conversation.ts";
import type { LineRange } from "./diff.ts";
import { FixText } from "./fix-text.ts";
import { linksTo, type WorkflowJob } from "./job.ts";
import { MOST_MARKED_FINDINGS, shortHash, withMarker } from "./marker.ts";
import { isFromFork, type PullRequest } from "./pull-request.ts";
import type { CommentPlan, RetiredPost } from "./reconcile.ts";

/** GitHub takes 65,536 characters, which must also hold the marker and a later "Fixed" note. */
const MOST_TEXT_BYTES = 50_000;

export interface CommentBody {
  readonly body: string;
  /** A hash of the body without its links to lines, so that a push alone causes no edit. */
  readonly digest: string;
}

export class CommentText {
  readonly fixes: FixText;

  constructor(
    private readonly job: WorkflowJob,
    private readonly pull: PullRequest,
    head: Revision,
  ) {
    // The Action cannot commit to a fork, so its comments there do not offer the command.
    const commandUrl = isFromFork(pull)
      ? undefined
      : `${job.home.docsUrl}/workflows.md#fix-command`;
    this.fixes = new FixText(head, commandUrl);
  }

  thread(group: Group, range: LineRange | undefined): CommentBody {
    const [finding] = group;
    const suggestion = this.fixes.suggestionAt(finding, range);
    const atOwnLine =
      range?.path === finding.file && range.start <= finding.endLine && finding.line <= range.end;
    const fixes = this.fixes.render(finding, "thread", suggestion);
    return this.withFindingsMarked([group], (links) =>
      fit(
        [[renderGroup(group, { links, atOwnLine, fixes }), renderBrief(group, links)]],
        "",
        MOST_TEXT_BYTES,
      ),
    );
  }

  /** `opening` is one paragraph. */
  review(opening: string, groups: readonly Group[]): CommentBody {
    const fixes = groups.map(([finding]) => this.fixes.render(finding, "review"));
    return this.withFindingsMarked(groups, (links) => {
      const items = groups.map(
        (group, position) =>
          [
            renderGroup(group, { links, fixes: fixes[position] }),
            renderBrief(group, links),
          ] as const,
      );
      return paragraphs(
        opening,
        groups.length > 0 && "### Outside the lines of the diff",
        fit(items, "\n\n---\n\n", MOST_TEXT_BYTES),
      );
    });
  }

  opening(findings: readonly Finding[], { keep, create }: CommentPlan): string {
    const { inputs, runUrl } = this.job;
    const earlier = keep.flatMap((kept) => kept.findings).length;
    const unposted = findings.length - earlier - create.flat().length;
    const author = inputs.name ? `**planahead** (${code(inputs.name)})` : "**planahead**";
    return [
      `${author} found ${tally(findings)} in this pull request, as of ${this.shortCommit()}.`,
      earlier > 0 && `Earlier comments cover ${earlier} of them.`,
      unposted > 0 &&
        "To keep this review short, " +
          `${plural(unposted, "finding")} went to the [job summary](${runUrl}) alone.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  updated({ thread, text }: Post, findings: Group): CommentBody {
    return thread
      ? this.thread(findings, thread.range)
      : this.review(splitOpening(text).opening, groupByCause(findings));
  }

  /** Keeps the text, since a person may have added to it, but disables its suggestion. */
  retired({ thread, text, marker }: Post, reason: RetiredPost["reason"]): string {
    const { opening, findings } = thread ? { opening: "", findings: text } : splitOpening(text);
    const subject = thread ? "this" : "what it reported outside the diff";
    const note =
      reason === "fixed"
        ? `✅ **Fixed.** As of ${this.shortCommit()}, planahead no longer finds ${subject}.`
        : "**Posted twice.** An earlier comment covers this.";
    const record = folded("What it said", findings.replace(/^(`{3,})suggestion(?=\r?$)/gm, "$1"));
    return withMarker({ ...marker, digest: "", findings: [] }, paragraphs(opening, note, record));
  }

  /** Each group's first finding is marked first. Those that do not fit are found by their cause. */
  private withFindingsMarked(
    groups: readonly Group[],
    render: (links: Links) => string,
  ): CommentBody {
    const ordered = [
      ...groups.map(([first]) => first),
      ...groups.flatMap((group) => group.slice(1)),
    ];
    const findings = ordered
      .slice(0, MOST_MARKED_FINDINGS)
      .map(({ fingerprint }) => shortHash(fingerprint));
    const digest = shortHash(findings.join() + render({ home: this.job.home }));
    const marker = { use: shortHash(this.job.inputs.name), digest, findings };
    return { digest, body: withMarker(marker, render(linksTo(this.job, this.pull.head.sha))) };
  }

  private shortCommit(): string {
    return this.pull.head.sha.slice(0, 7);
  }
}

function splitOpening(text: string): { opening: string; findings: string } {
  const [opening = "", ...rest] = text.split(/\r?\n\r?\n/);
  return { opening, findings: rest.join("\n\n") };
}
