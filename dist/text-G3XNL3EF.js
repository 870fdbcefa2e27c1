import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  tally
} from "./chunk-5DWD5KMJ.js";
import {
  groupByCause,
  moreAbout
} from "./chunk-KGRZD5PL.js";
import {
  withoutWorkflowCommands
} from "./chunk-CVHCIHDW.js";
import "./chunk-APSXQKAO.js";
import {
  listed,
  plural,
  printable
} from "./chunk-EX7LBTYG.js";

// src/report/text.ts
import { styleText } from "node:util";

// src/report/wrap.ts
function wrap(markdown, width) {
  let isInBlock = false;
  return markdown.split("\n").flatMap((paragraph) => {
    const isFence = /^`{3,}\w*$/.test(paragraph);
    if (isFence) {
      isInBlock = !isInBlock;
      return [];
    }
    return isInBlock ? [paragraph] : wrapParagraph(paragraph, width);
  });
}
var WORD = /(?:(`+).*?\1(?!`)|\S)+/g;
function wrapParagraph(paragraph, width) {
  const rows = [];
  let row = "";
  for (const [word] of paragraph.matchAll(WORD)) {
    if (row === "") {
      row = word;
    } else if (row.length + word.length < width) {
      row += ` ${word}`;
    } else {
      rows.push(row);
      row = word;
    }
  }
  return [...rows, row];
}

// src/report/text.ts
var COLOURS = { error: "red", warning: "yellow", notice: "blue" };
var FEW_SKIPPED = 5;
var MOST_LINES = 4;
var LONGEST_LINE = 200;
var SHOWN_BEFORE_COLUMN = 20;
var ZERO_WIDTH = new RegExp("\\p{M}|\\p{Cf}", "gu");
var WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\uff01-\uff60]/gu;
function renderText(report, options) {
  const paint = (style, text) => options.colour ? styleText(style, text, { validateStream: false }) : text;
  const showSkipped = options.showSkipped || report.skipped.length <= FEW_SKIPPED;
  const skipped = showSkipped ? report.skipped.map(
    ({ file, line, reason }) => `${paint("dim", "skipped")} ${printable(file)}:${line}: ${reason}`
  ) : [];
  const parts = [
    ...inReportOrder(report.findings).map((group) => renderGroup(group, options, paint)),
    skipped.join("\n"),
    summary(report, showSkipped)
  ];
  return withoutWorkflowCommands(`${parts.filter((part) => part !== "").join("\n\n")}
`);
}
function inReportOrder(findings) {
  const byFirst = new Map(groupByCause(findings).map((group) => [group[0], group]));
  return findings.map((it) => byFirst.get(it)).filter((group) => group !== void 0);
}
function summary({ findings, skipped, roots }, showSkipped) {
  const found = findings.length === 0 ? "No findings" : tally(findings);
  const checked = `${found} in ${plural(roots.length, "root module")}.`;
  if (skipped.length === 0) return checked;
  const hint = showSkipped ? "" : "; --skipped lists them";
  return `${checked} ${plural(skipped.length, "part")} could not be checked${hint}.`;
}
function howToApply({ safe, needsChoice }) {
  if (needsChoice) return "yours to choose";
  return safe ? "planahead fix" : "planahead fix --unsafe";
}
function renderGroup([finding, ...siblings], options, paint) {
  const { severity, rule, file, line, column, trace, fixes, environments } = finding;
  const prose = (label, text) => wrap(text, options.width - 8).map(
    (row, at) => `  ${paint("bold", (at === 0 ? label : "").padEnd(6))}${row}`.trimEnd()
  );
  const heading = paint([COLOURS[severity], "bold"], `${severity}[${rule}]`);
  const where = environments.length > 0 ? ` It holds in ${listed(environments.map(printable))}.` : "";
  return [
    `${heading}: ${paint("bold", finding.title)}`,
    `  ${paint("dim", "-->")} ${printable(file)}:${line}:${column}`,
    ...excerpt(finding, options, paint),
    ...prose("why:", finding.explanation + where),
    ...trace.map(
      (step, at) => `        ${at + 1}. ${paint("cyan", `${printable(step.file)}:${step.line}`)} ${step.note}`
    ),
    ...prose("help:", finding.advice),
    ...fixes.slice(0, 1).flatMap((fix) => prose("fix:", `${fix.title} (${howToApply(fix)})`)),
    ...siblings.length > 0 ? prose("also:", "With the same cause:") : [],
    ...siblings.flatMap((sibling) => [
      `        ${siblingLine(sibling, finding, paint)}`,
      ...moreAbout(sibling, finding, siblings.length).flatMap((text) => wrap(text, options.width - 10)).map((row) => `          ${row}`.trimEnd())
    ])
  ].join("\n");
}
function siblingLine(sibling, first, paint) {
  const { severity, rule, file, line, column, title } = sibling;
  const isAlike = severity === first.severity && rule === first.rule;
  return [
    paint("cyan", `${printable(file)}:${line}:${column}`),
    !isAlike && `${paint(COLOURS[severity], `${severity}[${rule}]`)}:`,
    (!isAlike || title !== first.title) && title
  ].filter(Boolean).join(" ");
}
function excerpt({ file, line, column, endLine, endColumn, severity, mayQuoteLines }, { sourceOf }, paint) {
  const source = mayQuoteLines ? sourceOf(file) : void 0;
  if (!source) return [];
  const last = Math.min(endLine, line + MOST_LINES - 1);
  const gutter = (label) => paint("dim", `${label.padStart(String(last).length + 2)} |`);
  const shown = (characters) => printable(characters.join("")).replaceAll("	", "  ");
  const cells = (characters) => Array.from(shown(characters).replace(ZERO_WIDTH, "").replace(WIDE, "  ")).length;
  const rows = [];
  for (let number = line; number <= last; number++) {
    const cut = number === line && column > LONGEST_LINE / 2 ? column - SHOWN_BEFORE_COLUMN : 0;
    const characters = Array.from(source.lineText(number)).slice(cut, cut + LONGEST_LINE);
    rows.push(`${gutter(String(number))} ${shown(characters)}`.trimEnd());
    if (number > line) continue;
    const before = characters.slice(0, column - 1 - cut);
    const marked = characters.slice(
      column - 1 - cut,
      line === endLine ? endColumn - 1 - cut : void 0
    );
    const carets = paint(COLOURS[severity], "^".repeat(Math.max(1, cells(marked))));
    rows.push(`${gutter("")} ${" ".repeat(cells(before))}${carets}`);
  }
  return last < endLine ? [...rows, `${gutter("")} \u2026`] : rows;
}
export {
  renderText
};
