import {
  encodePath,
  folded,
  groupByCause,
  paragraphs,
  renderBrief,
  renderGroup,
} from "../report/markdown-finding.ts";
import type { Group, Links } from "../report/markdown-finding.ts";
import { fit, tally } from "../report/markdown.ts";
import type { Finding } from "../findings/finding.ts";
import type { Revision } from "../source/revision.ts";
import { code, plural } from "../support/wording.ts";
import type { Post } from "./conversation.ts";
import type { LineRange } from "./diff.ts";
import { FixText } from "./fix-text.ts";
import type { Job } from "./job.ts";
import { MOST_MARKED_FINDINGS, shortHash, withMarker } from "./marker.ts";
import type { Plan } from "./reconcile.ts";

/** GitHub takes 65,536 characters. The rest is for the marker, and for the note that later marks the text as fixed. */
const MOST_TEXT_BYTES = 50_000;

/** Permanent links. `plain=1` is for files that GitHub would otherwise render, such as CSV. */
export function linksTo({ repositoryUrl }: Job, commit: string): Links {
  return ({ file, line }) =>
    `${repositoryUrl}/blob/${commit}/${encodePath(file)}${/\.(csv|tsv|md)$/i.test(file) ? "?plain=1" : ""}#L${line}`;
}

export interface Draft {
  readonly body: string;
  /** Leaves out the links, which name the commit, so that a push alone causes no edit. */
  readonly digest: string;
}

/** Writes what is posted about one commit. */
export class CommentText {
  readonly fixes: FixText;

  constructor(
    private readonly job: Job,
    private readonly commit: string,
    head: Revision,
  ) {
    this.fixes = new FixText(head);
  }

  thread(group: Group, range: LineRange | undefined): Draft {
    const [finding] = group;
    const suggestion = this.fixes.suggestionAt(finding, range);
    const atOwnLine =
      range?.path === finding.file && range.start <= finding.endLine && finding.line <= range.end;
    const fixes = this.fixes.render(finding, "thread", suggestion);
    return this.draft([group], (links) =>
      fit(
        [[renderGroup(group, { links, atOwnLine, fixes }), renderBrief(group, links)]],
        "",
        MOST_TEXT_BYTES,
      ),
    );
  }

  /** `opening` is one paragraph. */
  review(opening: string, groups: readonly Group[]): Draft {
    const fixes = groups.map(([finding]) => this.fixes.render(finding, "review"));
    return this.draft(groups, (links) => {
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

  opening(findings: readonly Finding[], { keep, overflow }: Plan): string {
    const { inputs, runUrl } = this.job;
    const [earlier, unposted] = [
      keep.flatMap((kept) => kept.findings).length,
      overflow.flat().length,
    ];
    return [
      `**planahead**${inputs.name && ` (${code(inputs.name)})`} found ${tally(findings)} in this pull request, as of ${this.shortCommit()}.`,
      earlier > 0 && `Earlier comments cover ${earlier} of them.`,
      unposted > 0 &&
        `To keep this review short, ${plural(unposted, "finding")} went to the [job summary](${runUrl}) alone.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  updated({ thread, text }: Post, findings: Group): Draft {
    return thread
      ? this.thread(findings, thread.range)
      : this.review(splitOpening(text)[0], groupByCause(findings));
  }

  /** The text is kept, since a person may have added to it, but its suggestion can no longer be applied. */
  retired({ thread, text, marker }: Post, reason: "fixed" | "repeated"): string {
    const [opening, findings] = thread ? ["", text] : splitOpening(text);
    const subject = thread ? "this" : "what it reported outside the diff";
    const note =
      reason === "fixed"
        ? `✅ **Fixed.** As of ${this.shortCommit()}, planahead no longer finds ${subject}.`
        : "**Posted twice.** An earlier comment covers this.";
    const record = folded("What it said", findings.replace(/^(`{3,})suggestion(?=\r?$)/gm, "$1"));
    return withMarker({ ...marker, digest: "", findings: [] }, paragraphs(opening, note, record));
  }

  /** Past the marker's limit, a finding is known by its cause: every group marks at least one. */
  private draft(groups: readonly Group[], render: (links?: Links) => string): Draft {
    const ordered = [
      ...groups.map(([first]) => first),
      ...groups.flatMap((group) => group.slice(1)),
    ];
    const findings = ordered
      .slice(0, MOST_MARKED_FINDINGS)
      .map(({ fingerprint }) => shortHash(fingerprint));
    const digest = shortHash(findings.join() + render());
    const marker = { use: shortHash(this.job.inputs.name), digest, findings };
    return { digest, body: withMarker(marker, render(linksTo(this.job, this.commit))) };
  }

  private shortCommit(): string {
    return this.commit.slice(0, 7);
  }
}

function splitOpening(text: string): [opening: string, rest: string] {
  const [opening = "", ...rest] = text.split(/\r?\n\r?\n/);
  return [opening, rest.join("\n\n")];
}
