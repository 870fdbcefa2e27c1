import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  groupBy,
  rankOf
} from "./chunk-APSXQKAO.js";
import {
  code,
  listed
} from "./chunk-EX7LBTYG.js";

// src/report/groups.ts
function bySeverity(first, second) {
  return rankOf(first.severity) - rankOf(second.severity);
}
function groupByCause(findings) {
  return [...groupBy(findings.toSorted(bySeverity), ({ causeId }) => causeId).values()];
}
var MOST_EXPLAINED_SIBLINGS = 3;
function moreAbout(sibling, first, siblingCount) {
  if (sibling.rule !== first.rule) return [sibling.explanation, sibling.advice];
  const isExplained = siblingCount <= MOST_EXPLAINED_SIBLINGS && sibling.explanation !== first.explanation;
  return isExplained ? [sibling.explanation] : [];
}

// src/report/home.ts
function ruleUrl(rule, { docsUrl }) {
  return `${docsUrl}/rules/${rule}.md`;
}

// src/report/markdown-finding.ts
import { posix } from "node:path";
var MOST_TRACE_STEPS = 12;
var MOST_LISTED_SIBLINGS = 50;
var BADGES = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
function encodePath(path) {
  return path.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function renderLine(place, links) {
  const label = code(`${place.file}:${place.line}`, 200);
  return links?.lineUrl ? `[${label}](${links.lineUrl(place)})` : label;
}
function renderGroup([finding, ...siblings], { links, atOwnLine, fixes }) {
  return paragraphs(
    headline(finding, atOwnLine ? "" : `${renderLine(finding, links)}: `, links),
    finding.explanation,
    renderTrace(finding, links),
    renderScope(finding),
    finding.advice,
    fixes ?? paragraphs(...finding.fixes.map((fix, position) => describeFix(fix, position > 0))),
    renderSiblings(finding, siblings, links)
  );
}
function renderBrief([finding, ...siblings], links) {
  const more = siblings.length > 0 ? ` (and ${siblings.length} more with the same cause)` : "";
  const brief = headline(finding, `${renderLine(finding, links)}: `, links) + more;
  return [brief, holdsIn(finding)].filter(Boolean).join(" \xB7 ");
}
function holdsIn({ environments }) {
  return environments.length > 0 ? `It holds in ${listed(environments.map((name) => code(name)))}.` : "";
}
function describeFix({ title, safe, effect }, isAlternative) {
  const kind = safe ? "Safe fix" : "Fix";
  const label = isAlternative ? "Or" : kind;
  return `**${label}:** ${title.replace(/\.$/, "")}. ${effect}`;
}
function paragraphs(...texts) {
  return texts.filter(Boolean).join("\n\n");
}
function folded(label, content) {
  return `<details><summary>${label}</summary>

${content}

</details>`;
}
function headline({ severity, title, rule }, place, links) {
  const ruleName = links?.home ? `[${code(rule)}](${ruleUrl(rule, links.home)})` : code(rule);
  return `${BADGES[severity]} ${place}**${title}** \xB7 ${severity} ${ruleName}`;
}
function renderTrace({ trace }, links) {
  const steps = trace.map((step) => `${renderLine(step, links)}: ${step.note}`);
  if (steps.length > MOST_TRACE_STEPS) {
    const omitted = steps.length - MOST_TRACE_STEPS + 1;
    steps.splice(MOST_TRACE_STEPS / 2, omitted, `\u2026 ${omitted} more steps \u2026`);
  }
  return steps.map((step, position) => `${position + 1}. ${step}`).join("\n");
}
function renderScope({ roots, environments, file, trace }) {
  const shownFolders = [file, ...trace.map((step) => step.file)].map((path) => posix.dirname(path));
  const names = (items) => listed(items.map((item) => item === "." ? "the repository's top" : code(item)));
  const parts = [
    roots.some((root) => !shownFolders.includes(root)) ? `from ${names(roots)}` : "",
    environments.length > 0 ? `with ${names(environments)}` : ""
  ].filter(Boolean);
  return parts.length > 0 ? `This happens when planning ${parts.join(" ")}.` : "";
}
function renderSiblings(first, siblings, links) {
  if (siblings.length === 0) return "";
  const items = siblings.slice(0, MOST_LISTED_SIBLINGS).map((sibling) => {
    const more = moreAbout(sibling, first, siblings.length);
    const text = paragraphs(renderBrief([sibling], links), ...more);
    return `- ${text.replace(/\n(?=.)/g, "\n  ")}`;
  });
  if (siblings.length > items.length) items.push(`- and ${siblings.length - items.length} more`);
  return `**With the same cause:**

${items.join("\n")}`;
}

export {
  bySeverity,
  groupByCause,
  moreAbout,
  ruleUrl,
  encodePath,
  renderLine,
  renderGroup,
  renderBrief,
  holdsIn,
  describeFix,
  paragraphs,
  folded
};
