/**
 * A cheap analysis with the real one's contract. A line `fault NAME [key=value...]` is a finding,
 * unless the base has that name. The keys are severity, rule, cause, and fix, which is
 * "safe" or "unsafe" and deletes the line. A line `cause NAME` is a step in that cause's traces.
 */
export function toyEngine(repository) {
  const filesOf = ({ commit }) =>
    new Map(repository.paths(commit).map((path) => [path, repository.read(commit, path)]));
  const reportOf = (files, { base }) => {
    const old = new Set(
      base ? findingsIn(filesOf(base)).map(({ fingerprint }) => fingerprint) : [],
    );
    const roots = [...files.keys()].some((path) => path.endsWith(".tf")) ? ["."] : [];
    return {
      findings: findingsIn(files).filter(({ fingerprint }) => !old.has(fingerprint)),
      skipped: [],
      roots,
      waivers: [],
    };
  };
  return {
    version: "0.0.0",
    warmUp: async () => {},
    analyse: async (request) => reportOf(filesOf(request.head), request),
    async fixAll(request, { unsafe, fingerprints }) {
      const before = new Map([...filesOf(request.head), ...(request.edited ?? [])]);
      const applied = reportOf(before, request)
        .findings.filter(
          ({ fingerprint, fixes: [fix] }) =>
            fix && (unsafe || fix.safe) && (fingerprints?.includes(fingerprint) ?? true),
        )
        .map((finding) => ({ finding, fix: finding.fixes[0] }));
      const isFixed = (path, line) =>
        applied.some(({ finding }) => finding.file === path && finding.line === line);
      const files = new Map(
        applied.map(({ finding: { file } }) => [
          file,
          before
            .get(file)
            .split("\n")
            .filter((text, index) => !isFixed(file, index + 1))
            .join("\n"),
        ]),
      );
      return { files, applied, report: reportOf(new Map([...before, ...files]), request) };
    },
  };
}

function findingsIn(files) {
  const lines = [...files].flatMap(([file, text]) =>
    text.split("\n").map((content, index) => ({
      words: content.trim().split(" "),
      at: { file, line: index + 1, column: 1, endLine: index + 1, endColumn: content.length + 1 },
    })),
  );
  const causes = lines.filter(({ words }) => words[0] === "cause");
  return lines
    .filter(({ words }) => words[0] === "fault")
    .map(({ words: [, name, ...settings], at }) => {
      const {
        severity = "error",
        rule = "unknown-count",
        cause = name,
        fix,
      } = Object.fromEntries(settings.map((each) => each.split("=")));
      const edits = [{ ...at, endLine: at.line + 1, endColumn: 1, text: "" }];
      return {
        ...at,
        rule,
        severity,
        title: `Fault «${name}»`,
        explanation: "Why it fails.",
        advice: "What to do.",
        fingerprint: name,
        causeId: cause,
        trace: causes
          .filter(({ words }) => words[1] === cause)
          .map((step) => ({ ...step.at, note: "is the cause" })),
        fixes: fix
          ? [{ title: "Delete the line", safe: fix === "safe", effect: "It is gone.", edits }]
          : [],
        roots: ["."],
        environments: [],
        mayQuoteLines: true,
      };
    });
}
