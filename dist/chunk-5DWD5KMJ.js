import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  folded,
  groupByCause,
  paragraphs,
  renderBrief,
  renderGroup,
  renderLine
} from "./chunk-KGRZD5PL.js";
import {
  SEVERITIES
} from "./chunk-APSXQKAO.js";
import {
  listed,
  plural
} from "./chunk-EX7LBTYG.js";

// src/report/markdown.ts
var SEPARATOR = "\n\n---\n\n";
var ROOM_FOR_A_TAIL = 100;
function renderMarkdown(report, links, mostBytes = Infinity) {
  const notes = (items) => fit(
    items.map((item) => [`- ${renderLine(item, links)}: ${item.text}`]),
    "\n",
    mostBytes / 10
  );
  const waivers = notes(report.waivers.map((waiver) => ({ ...waiver, text: waiver.note })));
  const skipped = notes(report.skipped.map((part) => ({ ...part, text: part.reason })));
  const heading = paragraphs(
    `## planahead: ${verdict(report)}`,
    report.roots.length > 0 && `Checked ${plural(report.roots.length, "root module")}.`
  );
  const ending = paragraphs(
    waivers && `### Suppressions and settings that this change adds

${waivers}`,
    skipped && folded(`${plural(report.skipped.length, "part")} not checked`, skipped)
  );
  const groups = groupByCause(report.findings).map(
    (group) => [renderGroup(group, { links }), renderBrief(group, links)]
  );
  const room = mostBytes - Buffer.byteLength(heading + ending) - ROOM_FOR_A_TAIL;
  return `${paragraphs(heading, fit(groups, SEPARATOR, room), ending)}
`;
}
function verdict({ findings, roots }) {
  if (findings.length > 0) return tally(findings);
  return roots.length > 0 ? "no findings" : "no Terraform to check";
}
function tally(findings) {
  return listed(
    SEVERITIES.flatMap((severity) => {
      const count = findings.filter((finding) => finding.severity === severity).length;
      return count > 0 ? [plural(count, severity)] : [];
    })
  );
}
function fit(items, separator, mostBytes) {
  let room = mostBytes - ROOM_FOR_A_TAIL;
  const take = (bytes) => {
    if (bytes > room) return false;
    room -= bytes;
    return true;
  };
  const named = items.filter(([full, brief = full]) => take(Buffer.byteLength(brief + separator)));
  const texts = named.map(
    ([full, brief = full]) => take(Buffer.byteLength(full) - Buffer.byteLength(brief)) ? full : brief
  );
  const omitted = items.length - named.length;
  return paragraphs(
    texts.join(separator),
    omitted > 0 && `There is no room here for ${omitted} more. The JSON report has them all.`
  );
}

export {
  renderMarkdown,
  verdict,
  tally,
  fit
};
