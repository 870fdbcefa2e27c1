// Compares what we predicted for a configuration with what its real plan gave.
import { differences } from "./values.js";

const EVALUATION_RULES = [
  "invalid-index",
  "invalid-call",
  "failed-condition",
  "undeclared-reference",
  "invalid-module-input",
];
const FAILING_RULES = [
  ...EVALUATION_RULES,
  "unknown-count",
  "unknown-for-each",
  "invalid-for-each",
  "duplicate-for-key",
];

export const newTally = () => ({
  configurations: 0,
  passing: 0,
  falseAlarms: 0,
  unknown: 0,
  unknownCaught: 0,
  refused: 0,
  refusedCaught: 0,
  failed: 0,
  failedCaught: 0,
  otherErrors: 0,
  lostKeys: 0,
  lostKeysWrong: 0,
  wrongValues: 0,
  values: { known: 0, unknown: 0, opaque: 0 },
});

const isConditional = ({ rule, title, severity }) =>
  rule.startsWith("unknown") ? title.includes("can fail") : severity !== "error";
const place = ({ rule, file, line }) => `${rule} at ${file}:${line}`;

/**
 * Terraform may give two errors for one `for_each`, such as sensitive and unknown. Either names the
 * fault.
 */
const isSameFault = (error, finding) =>
  error.file === finding.file &&
  error.line === finding.line &&
  (error.rule === finding.rule ||
    (error.rule.endsWith("for-each") && finding.rule.endsWith("for-each")));

/**
 * OpenTofu goes on after an error inside an expression, and then also complains that its value is
 * unknown.
 */
const isCauseOf = (error, other) =>
  error.rule.startsWith("unknown") &&
  ["other", "duplicate-for-key", ...EVALUATION_RULES].includes(other.rule) &&
  other.file === error.file &&
  other.line >= error.line &&
  other.line <= error.endLine;

/**
 * Terraform goes on after an error, and reports others that follow from it, so one error that is
 * named is enough. The two tools place a refused input differently, and neither as we do.
 */
function compareFailures(hidden, errors, alarms, tally) {
  const isNamed = (error, alarm) =>
    error.rule === alarm.rule &&
    ((/^Invalid value for|argument:|^Required variable/.test(error.text) &&
      error.rule !== "invalid-call") ||
      (error.file === alarm.file && error.line <= alarm.endLine && alarm.line <= error.endLine));
  const isCaught = errors.some((error) => alarms.some((alarm) => isNamed(error, alarm)));
  tally.failed++;
  if (isCaught) tally.failedCaught++;
  if (isCaught || hidden) return [];
  return [{ kind: "miss", text: `${place(errors[0])}: ${errors[0].text.split("\n")[0]}` }];
}

function compareVerdicts({ hidden, files }, errors, findings, tally) {
  const alarms = findings.filter(({ rule }) => FAILING_RULES.includes(rule));
  if (errors.length === 0) {
    const wrong = alarms.filter((alarm) => !hidden || !isConditional(alarm));
    tally.passing++;
    tally.falseAlarms += Math.min(wrong.length, 1);
    return wrong.map((alarm) => ({ kind: "false alarm", text: place(alarm) }));
  }
  // Validation has no values for variables and resources, and finds mostly errors of type that are
  // not ours to predict.
  const expected = errors.filter(
    (error) => error.rule !== "other" && !errors.some((other) => isCauseOf(error, other)),
  );
  if (
    expected.length === 0 ||
    (errors[0].inValidation && errors.some(({ rule }) => rule === "other"))
  ) {
    tally.otherErrors++;
    return [];
  }
  const failures = expected.filter(({ rule }) => EVALUATION_RULES.includes(rule));
  if (failures.length > 0) return compareFailures(hidden, failures, alarms, tally);
  const unknowns = expected.filter(({ rule }) => rule.startsWith("unknown"));
  const [group, wanted] = unknowns.length > 0 ? ["unknown", unknowns] : ["refused", expected];
  const missed = wanted.filter((error) => !alarms.some((alarm) => isSameFault(error, alarm)));
  tally[group]++;
  if (missed.length === 0) tally[`${group}Caught`]++;
  // Silence is counted but allowed where we were not told a value, and where validation looks at a
  // module that may have no instance.
  const isOfModule = ({ file, line }) =>
    file.startsWith("child/") || /^ {2}v\d =/.test(files[file].split("\n")[line - 1]);
  return missed
    .filter((error) => !hidden && !(error.inValidation && isOfModule(error)))
    .map((error) => ({ kind: "miss", text: place(error) }));
}

function compareKeys({ keysWritten }, probe, findings, tally) {
  const isLost = Object.keys(probe.value[0]).length < keysWritten;
  const isReported = findings.some(
    ({ rule, file }) => rule === "duplicate-key" && file === "keys.tf",
  );
  if (isLost) tally.lostKeys++;
  if (isLost === isReported) return [];
  tally.lostKeysWrong++;
  return [{ kind: "lost key", text: isLost ? "not reported" : "reported, but every key is there" }];
}

/** Counts one configuration into the tally, and gives the disagreements. */
export function compare(configuration, { errors, probe }, ours, tally) {
  tally.configurations++;
  const found = compareVerdicts(configuration, errors, ours.findings, tally);
  if (!probe) return found;
  const wrong = differences(
    ours.probe,
    probe,
    Object.assign(tally.values, { mayHideMarks: configuration.hidden !== undefined }),
  );
  tally.wrongValues += Math.min(wrong.length, 1);
  return [
    ...found,
    ...compareKeys(configuration, probe, ours.findings, tally),
    ...wrong.map((text) => ({ kind: "wrong value", text })),
  ];
}
