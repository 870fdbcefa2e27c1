import { SEVERITIES, type Finding } from "../findings/finding.ts";
import type { Report } from "../run/request.ts";
import { listed, plural } from "../support/wording.ts";
import { groupByCause } from "./groups.ts";
import {
  folded,
  paragraphs,
  renderBrief,
  renderGroup,
  renderLine,
  type FileLine,
  type Links,
} from "./markdown-finding.ts";

const SEPARATOR = "\n\n---\n\n";
const ROOM_FOR_A_TAIL = 100;

/**
 * The whole report. Within `mostBytes`, the least severe findings lose their detail first, and are
 * then only counted.
 */
export function renderMarkdown(report: Report, links?: Links, mostBytes = Infinity): string {
  const notes = (items: readonly (FileLine & { text: string })[]): string =>
    fit(
      items.map((item) => [`- ${renderLine(item, links)}: ${item.text}`]),
      "\n",
      mostBytes / 10,
    );
  const waivers = notes(report.waivers.map((waiver) => ({ ...waiver, text: waiver.note })));
  const skipped = notes(report.skipped.map((part) => ({ ...part, text: part.reason })));

  const heading = paragraphs(
    `## planahead: ${verdict(report)}`,
    report.roots.length > 0 && `Checked ${plural(report.roots.length, "root module")}.`,
  );
  const ending = paragraphs(
    waivers && `### Suppressions and settings that this change adds\n\n${waivers}`,
    skipped && folded(`${plural(report.skipped.length, "part")} not checked`, skipped),
  );
  const groups = groupByCause(report.findings).map(
    (group) => [renderGroup(group, { links }), renderBrief(group, links)] as const,
  );
  const room = mostBytes - Buffer.byteLength(heading + ending) - ROOM_FOR_A_TAIL;
  return `${paragraphs(heading, fit(groups, SEPARATOR, room), ending)}\n`;
}

export function verdict({ findings, roots }: Report): string {
  if (findings.length > 0) return tally(findings);
  return roots.length > 0 ? "no findings" : "no Terraform to check";
}

/** "2 errors and 1 notice". */
export function tally(findings: readonly Finding[]): string {
  return listed(
    SEVERITIES.flatMap((severity) => {
      const count = findings.filter((finding) => finding.severity === severity).length;
      return count > 0 ? [plural(count, severity)] : [];
    }),
  );
}

/**
 * Joins items, each given in full and perhaps in brief, within a size. Naming every item comes
 * before detail, and none is ever cut short, since that could leave a code fence open.
 */
export function fit(
  items: readonly (readonly [full: string, brief?: string])[],
  separator: string,
  mostBytes: number,
): string {
  let room = mostBytes - ROOM_FOR_A_TAIL;
  const take = (bytes: number): boolean => {
    if (bytes > room) return false;
    room -= bytes;
    return true;
  };

  const named = items.filter(([full, brief = full]) => take(Buffer.byteLength(brief + separator)));
  const texts = named.map(([full, brief = full]) =>
    take(Buffer.byteLength(full) - Buffer.byteLength(brief)) ? full : brief,
  );
  const omitted = items.length - named.length;
  return paragraphs(
    texts.join(separator),
    omitted > 0 && `There is no room here for ${omitted} more. The JSON report has them all.`,
  );
}
