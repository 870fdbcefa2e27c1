// The report for a terminal.
import { styleText } from "node:util";
import type { Finding, Fix, Severity } from "../findings/finding.ts";
import type { Report } from "../run/request.ts";
import type { SourceFile } from "../source/source-file.ts";
import { listed, plural, printable } from "../support/wording.ts";
import { groupByCause, moreAbout, type Group } from "./groups.ts";
import { withoutWorkflowCommands } from "./log-text.ts";
import { tally } from "./markdown.ts";
import { wrap } from "./wrap.ts";

export interface TextOptions {
  readonly colour: boolean;
  readonly width: number;
  readonly showSkipped: boolean;
  readonly sourceOf: (path: string) => SourceFile | undefined;
}

type Style = Parameters<typeof styleText>[0];
type Paint = (style: Style, text: string) => string;

const COLOURS = { error: "red", warning: "yellow", notice: "blue" } as const satisfies Record<
  Severity,
  Style
>;
const FEW_SKIPPED = 5;
const MOST_LINES = 4;
const LONGEST_LINE = 200;
/** The start of a long line is cut off, apart from this many characters before the finding. */
const SHOWN_BEFORE_COLUMN = 20;
/** Characters that take no cell in a terminal. */
const ZERO_WIDTH = /\p{M}|\p{Cf}/gu;
/** Characters that take two cells. */
const WIDE =
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\uff01-\uff60]/gu;

export function renderText(report: Report, options: TextOptions): string {
  const paint: Paint = (style, text) =>
    options.colour ? styleText(style, text, { validateStream: false }) : text;
  const showSkipped = options.showSkipped || report.skipped.length <= FEW_SKIPPED;
  const skipped = showSkipped
    ? report.skipped.map(
        ({ file, line, reason }) =>
          `${paint("dim", "skipped")} ${printable(file)}:${line}: ${reason}`,
      )
    : [];
  const parts = [
    ...inReportOrder(report.findings).map((group) => renderGroup(group, options, paint)),
    skipped.join("\n"),
    summary(report, showSkipped),
  ];
  return withoutWorkflowCommands(`${parts.filter((part) => part !== "").join("\n\n")}\n`);
}

/** One group for each cause, where its first finding stands in the report. */
function inReportOrder(findings: readonly Finding[]): Group[] {
  const byFirst = new Map(groupByCause(findings).map((group) => [group[0], group]));
  return findings.map((it) => byFirst.get(it)).filter((group) => group !== undefined);
}

function summary({ findings, skipped, roots }: Report, showSkipped: boolean): string {
  const found = findings.length === 0 ? "No findings" : tally(findings);
  const checked = `${found} in ${plural(roots.length, "root module")}.`;
  if (skipped.length === 0) return checked;
  const hint = showSkipped ? "" : "; --skipped lists them";
  return `${checked} ${plural(skipped.length, "part")} could not be checked${hint}.`;
}

function howToApply({ safe, needsChoice }: Fix): string {
  if (needsChoice) return "yours to choose";
  return safe ? "planahead fix" : "planahead fix --unsafe";
}

function renderGroup([finding, ...siblings]: Group, options: TextOptions, paint: Paint): string {
  const { severity, rule, file, line, column, trace, fixes, environments } = finding;
  const prose = (label: string, text: string): string[] =>
    wrap(text, options.width - 8).map((row, at) =>
      `  ${paint("bold", (at === 0 ? label : "").padEnd(6))}${row}`.trimEnd(),
    );
  const heading = paint([COLOURS[severity], "bold"], `${severity}[${rule}]`);
  const where =
    environments.length > 0 ? ` It holds in ${listed(environments.map(printable))}.` : "";
  return [
    `${heading}: ${paint("bold", finding.title)}`,
    `  ${paint("dim", "-->")} ${printable(file)}:${line}:${column}`,
    ...excerpt(finding, options, paint),
    ...prose("why:", finding.explanation + where),
    ...trace.map(
      (step, at) =>
        `        ${at + 1}. ${paint("cyan", `${printable(step.file)}:${step.line}`)} ${step.note}`,
    ),
    ...prose("help:", finding.advice),
    ...fixes.slice(0, 1).flatMap((fix) => prose("fix:", `${fix.title} (${howToApply(fix)})`)),
    ...(siblings.length > 0 ? prose("also:", "With the same cause:") : []),
    ...siblings.flatMap((sibling) => [
      `        ${siblingLine(sibling, finding, paint)}`,
      ...moreAbout(sibling, finding, siblings.length)
        .flatMap((text) => wrap(text, options.width - 10))
        .map((row) => `          ${row}`.trimEnd()),
    ]),
  ].join("\n");
}

/** The place of a finding that is listed under another, and whatever differs in its heading. */
function siblingLine(sibling: Finding, first: Finding, paint: Paint): string {
  const { severity, rule, file, line, column, title } = sibling;
  const isAlike = severity === first.severity && rule === first.rule;
  return [
    paint("cyan", `${printable(file)}:${line}:${column}`),
    !isAlike && `${paint(COLOURS[severity], `${severity}[${rule}]`)}:`,
    (!isAlike || title !== first.title) && title,
  ]
    .filter(Boolean)
    .join(" ");
}

function excerpt(
  { file, line, column, endLine, endColumn, severity, mayQuoteLines }: Finding,
  { sourceOf }: TextOptions,
  paint: Paint,
): string[] {
  const source = mayQuoteLines ? sourceOf(file) : undefined;
  if (!source) return [];
  const last = Math.min(endLine, line + MOST_LINES - 1);
  const gutter = (label: string): string =>
    paint("dim", `${label.padStart(String(last).length + 2)} |`);
  const shown = (characters: readonly string[]): string =>
    printable(characters.join("")).replaceAll("\t", "  ");
  const cells = (characters: readonly string[]): number =>
    Array.from(shown(characters).replace(ZERO_WIDTH, "").replace(WIDE, "  ")).length;
  const rows: string[] = [];
  for (let number = line; number <= last; number++) {
    const cut = number === line && column > LONGEST_LINE / 2 ? column - SHOWN_BEFORE_COLUMN : 0;
    const characters = Array.from(source.lineText(number)).slice(cut, cut + LONGEST_LINE);
    rows.push(`${gutter(String(number))} ${shown(characters)}`.trimEnd());
    if (number > line) continue;
    const before = characters.slice(0, column - 1 - cut);
    const marked = characters.slice(
      column - 1 - cut,
      line === endLine ? endColumn - 1 - cut : undefined,
    );
    const carets = paint(COLOURS[severity], "^".repeat(Math.max(1, cells(marked))));
    rows.push(`${gutter("")} ${" ".repeat(cells(before))}${carets}`);
  }
  return last < endLine ? [...rows, `${gutter("")} …`] : rows;
}
