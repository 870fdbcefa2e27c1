import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  RULES,
  RULE_IDS,
  encodePath,
  jsonText,
  paragraphs,
  ruleUrl
} from "./chunk-FAWV5GVS.js";

// src/report/sarif.ts
var LEVELS = { error: "error", warning: "warning", notice: "note" };
function renderSarif(report, version, home) {
  const notifications = report.skipped.map(({ file, line, reason }) => ({
    level: "note",
    message: messageOf(`Not checked: ${reason}`),
    locations: [
      {
        physicalLocation: {
          artifactLocation: artifactOf(file),
          region: { startLine: Math.max(line, 1) }
        }
      }
    ]
  }));
  const run = {
    tool: {
      driver: {
        name: "planahead",
        version,
        informationUri: home?.repositoryUrl,
        rules: RULES.map((rule) => ruleOf(rule, home))
      }
    },
    columnKind: "unicodeCodePoints",
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
    results: report.findings.map(resultOf)
  };
  return jsonText({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [run]
  });
}
function ruleOf({ id, summary }, home) {
  const text = `${summary}.`;
  const helpUri = home && ruleUrl(id, home);
  const command = `\`planahead explain ${id}\``;
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text },
    helpUri,
    help: {
      text: `${text} See ${helpUri ?? command}`,
      markdown: `${text} See ${helpUri ? `[\`${id}\`](${helpUri})` : command}.`
    },
    properties: { tags: ["terraform", "correctness"] }
  };
}
function resultOf(finding) {
  const steps = finding.trace.map((step) => ({
    location: { ...locationOf(step), message: messageOf(step.note) }
  }));
  const fixes = finding.fixes.filter(({ edits }) => edits.length > 0);
  return {
    ruleId: finding.rule,
    ruleIndex: RULE_IDS.indexOf(finding.rule),
    level: LEVELS[finding.severity],
    message: messageOf(paragraphs(`${finding.title}.`, finding.explanation, finding.advice)),
    locations: [locationOf(finding)],
    // Code scanning reads only this key. It must outlive moved lines, as our fingerprint does.
    partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
    codeFlows: steps.length > 0 ? [{ threadFlows: [{ locations: steps }] }] : void 0,
    fixes: fixes.length > 0 ? fixes.map(fixOf) : void 0
  };
}
function fixOf({ title, effect, safe, edits }) {
  return {
    description: messageOf(`${title.replace(/\.$/, "")}. ${effect}`),
    artifactChanges: [...new Set(edits.map((edit) => edit.file))].map((file) => ({
      artifactLocation: artifactOf(file),
      replacements: edits.filter((edit) => edit.file === file).map((edit) => ({ deletedRegion: regionOf(edit), insertedContent: { text: edit.text } }))
    })),
    properties: { safe }
  };
}
function messageOf(text) {
  return { text: text.replace(/[{}]/g, "$&$&").replaceAll("](", "\\](") };
}
function locationOf(location) {
  return {
    physicalLocation: { artifactLocation: artifactOf(location.file), region: regionOf(location) }
  };
}
function artifactOf(file) {
  return { uri: encodePath(file), uriBaseId: "%SRCROOT%" };
}
function regionOf({ line, column, endLine, endColumn }) {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

export {
  renderSarif
};
