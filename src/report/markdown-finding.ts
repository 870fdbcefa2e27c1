import { posix } from "node:path";
import type { Finding, Fix, Severity } from "../findings/finding.ts";
import { code, listed } from "../support/wording.ts";
import { moreAbout, type Group } from "./groups.ts";
import { ruleUrl, type Home } from "./home.ts";

const MOST_TRACE_STEPS = 12;
const MOST_LISTED_SIBLINGS = 50;
const BADGES: Record<Severity, string> = { error: "❌", warning: "⚠️", notice: "ℹ️" };

export interface FileLine {
  readonly file: string;
  readonly line: number;
}

/** Where the links in a report lead. */
export interface Links {
  readonly home?: Home;
  /** Without it, a line is named but not linked. */
  readonly lineUrl?: (line: FileLine) => string;
}

/** Fit for a URL, and for the parentheses of a Markdown link. */
export function encodePath(path: string): string {
  return path
    .split("/")
    .map(encodeURIComponent)
    .join("/")
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
}

export function renderLine(place: FileLine, links?: Links): string {
  const label = code(`${place.file}:${place.line}`, 200);
  return links?.lineUrl ? `[${label}](${links.lineUrl(place)})` : label;
}

export interface GroupStyle {
  readonly links?: Links;
  /** Set where the text stands beside the finding's own line, which then needs no naming. */
  readonly atOwnLine?: boolean;
  /** Stands in for the plain list of the first finding's fixes. */
  readonly fixes?: string;
}

/** Verdict, cause, way out, fix; then whatever else has the same cause. */
export function renderGroup(
  [finding, ...siblings]: Group,
  { links, atOwnLine, fixes }: GroupStyle,
): string {
  return paragraphs(
    headline(finding, atOwnLine ? "" : `${renderLine(finding, links)}: `, links),
    finding.explanation,
    renderTrace(finding, links),
    renderScope(finding),
    finding.advice,
    fixes ?? paragraphs(...finding.fixes.map((fix, position) => describeFix(fix, position > 0))),
    renderSiblings(finding, siblings, links),
  );
}

/** For when there is no room for more. */
export function renderBrief([finding, ...siblings]: Group, links?: Links): string {
  const more = siblings.length > 0 ? ` (and ${siblings.length} more with the same cause)` : "";
  const brief = headline(finding, `${renderLine(finding, links)}: `, links) + more;
  return [brief, holdsIn(finding)].filter(Boolean).join(" · ");
}

/** A sentence that names a finding's deployments. It is empty if they have no names. */
export function holdsIn({ environments }: Finding): string {
  return environments.length > 0
    ? `It holds in ${listed(environments.map((name) => code(name)))}.`
    : "";
}

export function describeFix({ title, safe, effect }: Fix, isAlternative: boolean): string {
  const kind = safe ? "Safe fix" : "Fix";
  const label = isAlternative ? "Or" : kind;
  return `**${label}:** ${title.replace(/\.$/, "")}. ${effect}`;
}

export function paragraphs(...texts: readonly (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function folded(label: string, content: string): string {
  return `<details><summary>${label}</summary>\n\n${content}\n\n</details>`;
}

/** The place comes first, or the "this" in the title would point at the wrong line. */
function headline({ severity, title, rule }: Finding, place: string, links?: Links): string {
  const ruleName = links?.home ? `[${code(rule)}](${ruleUrl(rule, links.home)})` : code(rule);
  return `${BADGES[severity]} ${place}**${title}** · ${severity} ${ruleName}`;
}

/** A long trace keeps both of its ends: the cause, and where it lands. */
function renderTrace({ trace }: Finding, links?: Links): string {
  const steps = trace.map((step) => `${renderLine(step, links)}: ${step.note}`);
  if (steps.length > MOST_TRACE_STEPS) {
    const omitted = steps.length - MOST_TRACE_STEPS + 1;
    steps.splice(MOST_TRACE_STEPS / 2, omitted, `… ${omitted} more steps …`);
  }
  return steps.map((step, position) => `${position + 1}. ${step}`).join("\n");
}

function renderScope({ roots, environments, file, trace }: Finding): string {
  const shownFolders = [file, ...trace.map((step) => step.file)].map((path) => posix.dirname(path));
  const names = (items: readonly string[]): string =>
    listed(items.map((item) => (item === "." ? "the repository's top" : code(item))));
  const parts = [
    roots.some((root) => !shownFolders.includes(root)) ? `from ${names(roots)}` : "",
    environments.length > 0 ? `with ${names(environments)}` : "",
  ].filter(Boolean);
  return parts.length > 0 ? `This happens when planning ${parts.join(" ")}.` : "";
}

function renderSiblings(first: Finding, siblings: readonly Finding[], links?: Links): string {
  if (siblings.length === 0) return "";
  const items = siblings.slice(0, MOST_LISTED_SIBLINGS).map((sibling) => {
    const more = moreAbout(sibling, first, siblings.length);
    const text = paragraphs(renderBrief([sibling], links), ...more);
    return `- ${text.replace(/\n(?=.)/g, "\n  ")}`;
  });
  if (siblings.length > items.length) items.push(`- and ${siblings.length - items.length} more`);
  return `**With the same cause:**\n\n${items.join("\n")}`;
}
