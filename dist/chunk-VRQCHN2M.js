import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  holdsIn
} from "./chunk-KGRZD5PL.js";
import {
  jsonText
} from "./chunk-CVHCIHDW.js";

// src/report/json.ts
function published(finding) {
  const { title, explanation, advice, environments } = finding;
  const fixes = finding.fixes.map((fix) => ({ ...fix, withheld: void 0 }));
  const verdict = [`${title}.`, explanation, holdsIn(finding)].filter(Boolean).join(" ");
  const message = `${verdict}

${advice}`;
  return {
    rule: finding.rule,
    severity: finding.severity,
    file: finding.file,
    line: finding.line,
    column: finding.column,
    endLine: finding.endLine,
    endColumn: finding.endColumn,
    message,
    fingerprint: finding.fingerprint,
    trace: finding.trace,
    fixes,
    roots: finding.roots,
    environments
  };
}
function renderJson({ findings, skipped }) {
  return jsonText({ findings: findings.map(published), skipped });
}

export {
  renderJson
};
