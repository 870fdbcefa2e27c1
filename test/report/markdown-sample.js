const at = (file, line) => ({ file, line, column: 3, endLine: line, endColumn: 9 });

export function sampleFinding(changes) {
  return {
    ...at("modules/bucket/main.tf", 8),
    rule: "unknown-count",
    severity: "error",
    title: "This `count` will fail at plan time",
    explanation: "It depends on `aws_kms_key.logs.arn`.",
    advice: "Decide with a value that is known.",
    fingerprint: "f1",
    causeId: "c1",
    trace: [
      { ...at("main.tf", 14), note: "is computed by the provider" },
      { ...at("main.tf", 22), note: "is passed to `module.bucket`" },
    ],
    fixes: [
      {
        title: "Add a boolean input",
        safe: false,
        effect: "Callers must set it.",
        edits: [{ ...at("main.tf", 22), text: "true" }],
      },
    ],
    roots: ["."],
    environments: ["prod.tfvars"],
    mayQuoteLines: true,
    ...changes,
  };
}

export function sampleReport(findings, changes) {
  return { findings, skipped: [], roots: ["."], waivers: [], ...changes };
}
