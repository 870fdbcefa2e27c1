import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  secretsSpelledIn
} from "./chunk-CXSPKKRH.js";
import {
  runJobs
} from "./chunk-EKMWLMU3.js";
import {
  ATLANTIS_FILE,
  FINDERS,
  HIDDEN,
  HIDDEN_PART,
  SETTINGS_FILE,
  SUBMODULE_MODE,
  Session,
  SourceFile,
  UNTRACKED_FILES,
  WithheldEdits,
  anyScan,
  askGit,
  canHoldSuppressions,
  changedPaths,
  closure,
  git,
  hasCommit,
  isConfigFile,
  isInReach,
  isTemplate,
  isVariableFile,
  isWithin,
  jobFor,
  loadSettings,
  memo,
  mergeFindings,
  mergeSkipped,
  nameOf2 as nameOf,
  notChecked,
  pinnedCommit,
  readSettingsFile,
  readSource,
  records,
  reportable,
  submoduleCheckout,
  submodulePaths,
  suppressionsIn,
  toFinding,
  withModified
} from "./chunk-APSXQKAO.js";
import {
  UnreadableFile,
  UserError,
  code,
  listed,
  printable
} from "./chunk-EX7LBTYG.js";

// src/run/report-paths.ts
function withPaths(report, rewrite) {
  const moved = (located) => ({
    ...located,
    file: rewrite(located.file)
  });
  return {
    ...report,
    findings: report.findings.map((finding) => ({
      ...moved(finding),
      trace: finding.trace.map(moved),
      fixes: finding.fixes.map((fix) => ({ ...fix, edits: fix.edits.map(moved) })),
      roots: finding.roots.map(rewrite)
    })),
    skipped: report.skipped.map(moved),
    waivers: report.waivers.map(moved)
  };
}

// src/secrets/redactor.ts
import { posix } from "node:path";
var CODE = /(?<!`)(`+)(?!`)([^]*?)(?<!`)\1(?!`)/g;
var ELLIPSIS = "\u2026";
var NAME_CHARACTER = /[\p{L}\p{N}_.-]/u;
function isDistinctive(secret) {
  if (secret.length >= 24) return true;
  const isOrdinary = /^[a-z_./ -]*$|^[A-Z]?[a-z]*$/.test(secret);
  return secret.length >= 6 && !isOrdinary;
}
function spellingsOf(secret) {
  const escaped = JSON.stringify(secret).slice(1, -1);
  const onOneLine = secret.replace(/\s+/g, (space) => space.includes("\n") ? " " : space);
  const inHcl = escaped.replace(/([$%])\{/g, "$1$1{");
  const inShell = escaped.replaceAll("'", "'\\''");
  const asPath = posix.normalize(secret).replace(/^(?:\.\.\/)+(?=.)/, "");
  const spellings = /* @__PURE__ */ new Set([secret, onOneLine, escaped, inHcl, inShell, asPath]);
  return Array.from(spellings, (it) => printable(it).trim());
}
var Redactor = class _Redactor {
  /** Sorted, so that those which a text starts with can be found by bisection. */
  #spellings;
  constructor(secrets) {
    const telling = [...secrets].filter((secret) => /[\p{L}\p{N}]|\S{4}/u.test(secret));
    this.#spellings = [...new Set(telling.flatMap(spellingsOf))].sort();
  }
  /** Markdown, with each secret in its code spans and blocks replaced. */
  message(markdown) {
    return markdown.replace(CODE, (whole, ticks, content) => {
      const shown = this.#withoutSecrets(content);
      if (shown === content) return whole;
      if (content.includes("\n")) return ticks + shown + ticks;
      return shown.trim() === HIDDEN_PART ? HIDDEN : code(shown.trim(), content.length * 10);
    });
  }
  /** Whether text that a fix writes holds a secret. */
  findsIn(text) {
    return this.#withoutSecrets(text) !== text;
  }
  /** Whether a line holds a secret that could not be there by chance. */
  findsCopyIn(line) {
    for (let at = 0; at < line.length; at++)
      if ([...this.#prefixesOf(line.slice(at))].some(isDistinctive)) return true;
    return false;
  }
  #withoutSecrets(text) {
    const shown = this.#withoutKnownSecrets(text);
    const spelled = new _Redactor(secretsSpelledIn(shown));
    return spelled.#withoutKnownSecrets(shown).replaceAll(`"${HIDDEN_PART}"`, HIDDEN_PART);
  }
  #withoutKnownSecrets(text) {
    if (this.#spellings.length === 0) return text;
    let shown = "";
    for (let at = 0; at < text.length; ) {
      const length = this.#secretAt(text, at);
      shown += length > 0 ? HIDDEN_PART : text.charAt(at);
      at += Math.max(length, 1);
    }
    return shown;
  }
  /** The length of the longest secret that starts at an offset, or 0. */
  #secretAt(text, at) {
    const startsWord = !NAME_CHARACTER.test(text.charAt(at - 1));
    const rest = text.slice(at);
    if (this.#isShortenedSecret(rest, startsWord)) return rest.trimEnd().length;
    for (const secret of this.#prefixesOf(rest)) {
      const standsAlone = startsWord && !NAME_CHARACTER.test(rest.charAt(secret.length));
      const isIndex = /^\[\d{1,3}\]$/.test(text.slice(at - 1, at + secret.length + 1));
      if (isDistinctive(secret) || standsAlone && !isIndex) return secret.length;
    }
    return 0;
  }
  #isShortenedSecret(rest, startsWord) {
    const trimmed = rest.trimEnd();
    if (!trimmed.endsWith(ELLIPSIS) || trimmed === ELLIPSIS) return false;
    const start = trimmed.slice(0, -ELLIPSIS.length);
    const next = this.#spellings[this.#countBefore(start)];
    return next?.startsWith(start) === true && (startsWord || isDistinctive(start));
  }
  /** The secrets that a text starts with, longest first. */
  *#prefixesOf(text) {
    for (let start = text; start !== ""; ) {
      const position = this.#countBefore(start);
      if (this.#spellings[position] === start) yield start;
      const before = this.#spellings[position - 1] ?? "";
      let shared = 0;
      while (shared < before.length && before[shared] === start[shared]) shared++;
      start = start.slice(0, shared);
    }
  }
  #countBefore(text) {
    let low = 0;
    let high = this.#spellings.length;
    while (low < high) {
      const middle = low + high >> 1;
      if ((this.#spellings[middle] ?? "") < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
};

// src/secrets/gate.ts
var AFTER_NOUN = new RegExp(`(?<=\\b(?:key|string|number|instance|file) )${HIDDEN}`, "g");
var Gate = class {
  /** All paths are real paths in `head`. */
  constructor(roots, head) {
    this.roots = roots;
    this.head = head;
  }
  roots;
  head;
  #redactors = /* @__PURE__ */ new Map();
  #lineTests = /* @__PURE__ */ new Map();
  finding(finding) {
    const { file, line, endLine, refusals } = finding;
    return {
      ...finding,
      title: capitalised(this.#message(finding.title, file)),
      explanation: capitalised(this.#message(finding.explanation, file)),
      advice: this.#message(finding.advice, file),
      trace: finding.trace.map((step) => ({ ...step, note: this.#message(step.note, file) })),
      fixes: finding.fixes.map((fix) => this.#fix(fix, file)),
      ...refusals && { refusals: refusals.map((text) => this.#message(text, file)) },
      mayQuoteLines: this.mayShowLines(file, line, endLine)
    };
  }
  skipped(skipped) {
    return { ...skipped, reason: this.#message(skipped.reason, skipped.file) };
  }
  /** A suppression's reason is free text, and may repeat a secret of any root that reads it. */
  waiver(waiver) {
    const readers = this.roots.filter(({ lines }) => lines.has(waiver.file));
    return { ...waiver, note: redactorOf(readers).message(waiver.note) };
  }
  mayShowLines(path, first, last) {
    const mayShowLine = memo(this.#lineTests, path, () => this.#lineTestFor(path));
    for (let line = first; line <= last; line++) if (!mayShowLine(line)) return false;
    return true;
  }
  #lineTestFor(path) {
    const secretLines = this.roots.flatMap(({ lines }) => lines.get(path) ?? []);
    if (secretLines.length === 0) return () => false;
    const source = new SourceFile(path, new TextDecoder().decode(this.head.read(path)));
    const verdicts = /* @__PURE__ */ new Map();
    return (line) => memo(verdicts, line, () => {
      if (secretLines.some((lines) => lines.has(line))) return false;
      const text = source.lineText(line);
      return secretsSpelledIn(text).length === 0 && !this.#redactorFor(path).findsCopyIn(text);
    });
  }
  #message(markdown, file) {
    return this.#redactorFor(file).message(markdown).replace(AFTER_NOUN, code(HIDDEN_PART));
  }
  #fix(fix, file) {
    const title = this.#message(fix.title, file);
    const effect = this.#message(fix.effect, file);
    if (this.#mayShowEdits(fix.edits, file)) return { ...fix, title, effect };
    return { ...fix, title, effect, edits: [], withheld: new WithheldEdits(fix.edits) };
  }
  /** A suggestion shows whole lines, from a file's first edit to its last. */
  #mayShowEdits(edits, reportedIn) {
    const redactor = this.#redactorFor(reportedIn);
    return edits.every(({ file, line, endLine, endColumn, text }, at) => {
      const previous = edits[at - 1];
      const first = previous?.file === file ? previous.endLine : line;
      const last = endColumn === 1 && endLine > line ? endLine - 1 : endLine;
      return this.mayShowLines(file, first, last) && !redactor.findsIn(text);
    });
  }
  /** What one root keeps secret stays so where another reports on the same file. */
  #redactorFor(file) {
    return memo(
      this.#redactors,
      file,
      () => redactorOf(this.roots.filter(({ reportedFiles }) => reportedFiles.has(file)))
    );
  }
};
function redactorOf(roots) {
  return new Redactor(new Set(roots.flatMap(({ strings }) => [...strings])));
}
function capitalised(sentence) {
  return sentence.replace(/^a hidden/, "A hidden");
}

// src/settings/waivers.ts
async function addedWaivers(base, head, changes) {
  const files = changes.filter(
    ({ status, path }) => status !== "removed" && canHoldSuppressions(path)
  );
  head.prefetch(files.map(({ path }) => path));
  const marked = files.map(({ path, previousPath = path }) => ({ previousPath, comments: commentsIn(head, path) })).filter(({ comments: comments2 }) => comments2.length > 0);
  base.prefetch(marked.map(({ previousPath }) => previousPath));
  const comments = marked.flatMap(
    ({ previousPath, comments: comments2 }) => without(comments2, commentsIn(base, previousPath))
  );
  return [...await settingChanges(base, head, changes), ...comments].map(
    ({ file, line, note }) => ({ file, line, note })
  );
}
function commentsIn(revision, path) {
  try {
    const file = readSource(revision, path);
    if (!file) return [];
    return suppressionsIn(file).filter(({ rules }) => rules.length > 0).map(({ line, target, rules, reason }) => ({
      file: path,
      line,
      note: `Suppresses ${listed(
        rules.map((rule) => code(rule)),
        rules.length
      )}${reason ? `: ${code(reason)}` : ", with no reason given"}`,
      // The identity includes the code, so moving a comment to another block counts as adding
      // one.
      identity: JSON.stringify([
        rules.toSorted(),
        file.lineText(target).replace(/(#|\/\/)\s*planahead-ignore:.*|\s/g, "")
      ])
    }));
  } catch (error) {
    if (error instanceof UnreadableFile) return [];
    throw error;
  }
}
async function settingChanges(base, head, changes) {
  const names = [SETTINGS_FILE, head.realPath(SETTINGS_FILE)];
  const isChanged = changes.some(
    ({ path, previousPath = path }) => names.includes(path) || names.includes(previousPath)
  );
  if (!isChanged) return [];
  const [before, after] = await Promise.all([settingsIn(base), settingsIn(head)]);
  if (after instanceof UserError) throw after;
  const old = before instanceof UserError ? [] : before;
  const removed = without(old, after).map(({ note }) => ({
    file: SETTINGS_FILE,
    line: 1,
    note: `No longer ${note}`
  }));
  return [
    ...without(after, old).map((setting) => ({ ...setting, note: `Now ${setting.note}` })),
    ...removed
  ];
}
async function settingsIn(revision) {
  const { parseSettings } = await import("./settings-file-SVYLKAJL.js");
  const statement = (line, note, ...written) => ({
    file: SETTINGS_FILE,
    line,
    note,
    identity: JSON.stringify(written)
  });
  try {
    const file = readSettingsFile(revision);
    if (!file) return [];
    const { rules, ignore, varFiles } = parseSettings(file);
    return [
      ...rules.map(
        ({ line, rule, severity }) => statement(line, `sets ${code(rule)} to ${code(severity)}`, rule, severity)
      ),
      ...ignore.map(({ line, pattern }) => statement(line, `ignores ${code(pattern)}`, pattern)),
      ...varFiles.map(({ line, root, deployments }) => {
        const files = listed(deployments.map((deployment) => code(nameOf(deployment)))) || "no variable files";
        return statement(line, `checks ${code(root)} with ${files}`, root, deployments);
      })
    ];
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
function without(statements, others) {
  const counts = /* @__PURE__ */ new Map();
  for (const { identity } of others) counts.set(identity, (counts.get(identity) ?? 0) + 1);
  return statements.filter(({ identity }) => {
    const left = counts.get(identity) ?? 0;
    counts.set(identity, left - 1);
    return left <= 0;
  });
}

// src/source/repository.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname, join as join2, resolve as resolve2 } from "node:path";

// src/source/changes.ts
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
var DIFF = [
  "diff",
  "--raw",
  "-z",
  "--find-renames",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=dirty"
];
var STATUSES = {
  A: "added",
  D: "removed",
  R: "renamed"
};
function changesBetween(base, head) {
  if (base.kind !== "git") throw new Error("The base of a comparison must be a commit");
  const changes = head.kind === "git" ? diff(base.repository, [base.commit, head.commit], { env: base.env }) : changesWithSubmodules(head, base.commit, base.env);
  return changes.sort((one, other) => one.path < other.path ? -1 : 1);
}
function changesWithSubmodules(head, commit, env) {
  let changes = workingTreeChanges(head, commit, { env, config: withoutFilters(head.top) });
  for (const path of submodulePaths(head.top)) {
    const ownChange = changes.find((change) => change.path === path && change.isSubmodule);
    const inside = changesInSubmodule(head, commit, path, ownChange?.previousPath ?? path);
    if (inside) changes = [...changes.filter((change) => change !== ownChange), ...inside];
  }
  return changes;
}
function changesInSubmodule(head, baseCommit, path, basePath) {
  const top = submoduleCheckout(head.top, path);
  if (top === void 0) return void 0;
  const pinned = pinnedCommit(head.top, baseCommit, basePath);
  if (pinned !== void 0 && !hasCommit(top, pinned)) return void 0;
  const changes = changesWithSubmodules({ ...head, top }, pinned ?? emptyTree(top));
  return changes.map((change) => ({
    ...change,
    path: `${path}/${change.path}`,
    ...change.previousPath && { previousPath: `${basePath}/${change.previousPath}` }
  }));
}
function emptyTree(repository) {
  return git(repository, ["hash-object", "-t", "tree", "--stdin"], { input: "" }).toString().trim();
}
function workingTreeChanges({ top, hidesUntracked }, commit, options) {
  const tracked = diff(top, [commit], options);
  if (hidesUntracked) return tracked;
  const untracked = records(git(top, UNTRACKED_FILES)).filter((path) => !path.endsWith("/"));
  if (untracked.length > 0 && tracked.some(({ status }) => status === "removed"))
    return diffAsIfAdded(top, commit, untracked, options);
  return [...tracked, ...untracked.map((path) => ({ status: "added", path }))];
}
function diffAsIfAdded(top, commit, paths, options) {
  const scratch = makeTemporaryFolder();
  try {
    const env = { ...options.env, GIT_INDEX_FILE: join(scratch, "index") };
    const answers = git(top, ["rev-parse", "--git-path", "index", "--verify"], {
      operands: [commit]
    });
    const [index = "", id = ""] = answers.toString().split("\n");
    if (existsSync(resolve(top, index)))
      cpSync(resolve(top, index), env.GIT_INDEX_FILE, { preserveTimestamps: true });
    const input = paths.map((path) => `100644 ${id}	${path}\0`).join("");
    git(top, ["update-index", "--no-split-index", "-z", "--index-info"], {
      ...options,
      env,
      input
    });
    return diff(top, [commit], { ...options, env });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
function makeTemporaryFolder() {
  try {
    return mkdtempSync(join(tmpdir(), "planahead-"));
  } catch (error) {
    const cause = error.code ?? "unknown cause";
    throw new UserError(`the temporary folder "${printable(tmpdir())}" cannot be used (${cause})`);
  }
}
function withoutFilters(top) {
  const keys = askGit(top, ["config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
  return Object.fromEntries(records(keys ?? "").map((key) => [key, ""]));
}
function diff(folder, commits, options) {
  const fields = records(git(folder, DIFF, { ...options, operands: [...commits, "--"] })).reverse();
  const changes = [];
  for (let header = fields.pop(); header !== void 0; header = fields.pop()) {
    const [, newMode, , , letters = ""] = header.split(" ");
    const status = STATUSES[letters.charAt(0)] ?? "modified";
    const previousPath = status === "renamed" ? fields.pop() : void 0;
    changes.push({
      status,
      path: fields.pop() ?? "",
      ...previousPath !== void 0 && { previousPath },
      ...newMode === SUBMODULE_MODE && { isSubmodule: true }
    });
  }
  return changes;
}

// src/source/repository.ts
function findTop(folder) {
  for (let candidate = resolve2(folder); ; candidate = dirname(candidate)) {
    if (existsSync2(join2(candidate, ".git"))) return candidate;
    if (candidate === dirname(candidate)) return resolve2(folder);
  }
}
function commitOf(top, ref) {
  return askGit(top, ["rev-parse", "--verify"], { operands: [`${ref}^{commit}`] });
}
function mergeBase(top, ref, head = "HEAD") {
  const name = `"${printable(ref)}"`;
  if (!existsSync2(join2(top, ".git")))
    throw new UserError(
      `cannot compare with ${name}: ${printable(top)} is not in a git repository`
    );
  const base = askGit(top, ["merge-base"], { operands: [ref, head] });
  if (base !== void 0) return base;
  const isShallow = git(top, ["rev-parse", "--is-shallow-repository"]).toString().trim() === "true";
  if (commitOf(top, ref) === void 0) {
    const where = isShallow ? " in this shallow clone" : "";
    throw new UserError(`unknown ref ${name}: there is no such branch, tag or commit${where}`);
  }
  const advice = isShallow ? ' in this shallow clone; run "git fetch --unshallow" first' : "";
  throw new UserError(`${name} and ${printable(head)} have no commit in common${advice}`);
}

// src/run/named-var-files.ts
async function requireNamedVarFiles({
  request,
  head,
  selection,
  options,
  analyser: { inventory }
}) {
  if (options.varFiles.length > 0) return;
  const settings = request.settingsFrom === "base" ? await loadSettings(head) : options.settings;
  for (const folder of inventory.layout.values()) {
    const isChecked = folder.files.some(
      (path) => selection.coversFile(path) && !settings.ignores(path)
    );
    if (!inventory.isRoot(folder) || !isChecked) continue;
    const deployments = settings.deploymentsOf(folder.path, inventory.repository.files);
    if (deployments?.length === 0) {
      throw new UserError(
        `${SETTINGS_FILE}: no variable file matches the patterns for the root "${printable(folder.path)}"`
      );
    }
    const missing = deployments?.flatMap(({ files }) => files).find((path) => !exists(head, path));
    if (missing === void 0) continue;
    throw new UserError(
      `${SETTINGS_FILE}: there is no variable file "${printable(missing)}" for the root "${printable(folder.path)}"`
    );
  }
}
function exists(revision, path) {
  try {
    return revision.read(path) !== void 0;
  } catch (error) {
    if (error instanceof UnreadableFile) return true;
    throw error;
  }
}

// src/run/prefetch.ts
import { posix as posix2 } from "node:path";
var LIKELY_READ = /\.(json|ya?ml|csv|txt|tpl|tftpl|tmpl|hcl)$/;
function prefetchInputs({ request, head, base, selection }) {
  if (selection.folders.size === 0) return;
  const trees = [...closure(selection.folders, "callees")];
  const paths = new Set(trees.map(({ path }) => path));
  const readers = trees.filter((folder) => anyScan(folder, ({ readsFiles }) => readsFiles));
  const scans = readers.flatMap((folder) => [...folder.scans.values()]);
  const exits = scans.flatMap((scan) => scan.exits).filter(({ start }) => start !== "");
  const isNear = (path) => LIKELY_READ.test(path) && (paths.has(posix2.dirname(path)) || isInReach(path, readers, exits));
  if (request.head.kind === "git") head.prefetch(head.files().filter(isNear));
  base?.revision.prefetch(
    [...changedPaths(base.changes)].filter(
      (path) => isConfigFile(path) || isVariableFile(path) || isNear(path)
    )
  );
}

// src/run/unread-paths.ts
import { posix as posix3 } from "node:path";
function isReadByName(path) {
  return isConfigFile(path) || isVariableFile(path) || declaresDeployments(path);
}
function declaresDeployments(path) {
  return path === ATLANTIS_FILE || FINDERS.some(({ marker }) => marker.test(path));
}
function unreadSettings(files, head) {
  const settings = files.filter((path) => /\.ya?ml$/.test(path) && declaresDeployments(path));
  return settings.flatMap((file) => {
    try {
      readSource(head, file);
      return [];
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      return [{ file, line: 1, reason: error.message }];
    }
  });
}
function unreadPaths({ head, base, selection, options, analyser }) {
  const changes = base?.changes ?? [];
  const changed = new Set(changes.map(({ path }) => path));
  const folders = new Set([...selection.folders].map(({ path }) => path));
  const isRelevant = (path) => !base || changed.has(path) || folders.has(posix3.dirname(path));
  const links = head.omissions().filter(({ path }) => isReadByName(path) && isRelevant(path)).map(({ path, what }) => ({ file: path, line: 1, reason: `the file is ${what}` }));
  const submodules = changes.filter(({ isSubmodule }) => isSubmodule).map(({ path }) => ({
    file: path,
    line: 1,
    reason: "this git submodule changed, and its commits are not at hand to be compared"
  }));
  const settings = unreadSettings(analyser.inventory.repository.files, head);
  return [...links, ...submodules, ...settings].filter(
    ({ file }) => !options.settings.ignores(file)
  );
}
async function uncheckedFiles(session) {
  const { head, base, analyser, options } = session;
  const { inventory } = analyser;
  const changed = (base?.changes ?? []).filter(({ status }) => status !== "removed").map(({ path }) => path);
  const isCalled = (path) => [...inventory.layout.values()].some(
    ({ sources }) => [...sources].some((source) => isWithin(source, path))
  );
  const bearsOnTerraform = (path) => isReadByName(path) || isCalled(path);
  const unread = unreadPaths(session).filter(({ file }) => changed.includes(file) && bearsOnTerraform(file)).map(({ file, reason }) => notChecked.unreadFile(file, reason));
  const unused = await analyser.head.loader.reader.readAll(
    changed.filter((path) => isVariableFile(path) && inventory.feedsNothing(path))
  );
  const paths = [
    ...unused.filter((file) => !isTemplate(file)).map(({ source }) => source.path),
    ...changed.filter((path) => !isVariableFile(path) && inventory.feedsNothing(path))
  ];
  const findings = [...unread, ...paths.map(notChecked.unusedFile)];
  return reportable(findings, [], options.settings).map((finding) => {
    const home = posix3.dirname(finding.span.file.path);
    return toFinding({ ...finding, home, formerHome: home }, [], options.settings, head);
  });
}

// src/run/workload.ts
import { availableParallelism } from "node:os";
var WORK_FOR_A_THREAD = 25e5;
var MOST_THREADS = 4;
var LARGE_SHARE = 1 / 100;
function workOf(root, inventory) {
  const textSize = [...closure([root], "callees")].flatMap(({ files, scans }) => files.map((path) => scans.get(path)?.size ?? 0)).reduce((total, size) => total + size, 0);
  const deployments = inventory.fileSetsOf(root.path).length + inventory.declarations.of(root.path).length;
  return textSize * Math.max(deployments, 1);
}
function workloadOf(roots, inventory) {
  const estimates = roots.map((root) => ({ root, work: workOf(root, inventory) }));
  const total = estimates.reduce((sum, { work }) => sum + work, 0);
  const priorityOf = (work) => work > total * LARGE_SHARE ? work : 0;
  estimates.sort((a, b) => priorityOf(b.work) - priorityOf(a.work));
  return {
    roots: estimates.map(({ root }) => root),
    threads: Math.min(availableParallelism(), MOST_THREADS, Math.ceil(total / WORK_FOR_A_THREAD))
  };
}

// src/run/analyse.ts
async function analyse(request, progress) {
  const { report } = await reportOn(await openSession(request), /* @__PURE__ */ new Map(), progress);
  return report;
}
async function reportOn(session, known, progress) {
  const { head, base } = session;
  const { folders, covers, coversFile } = session.selection;
  await requireNamedVarFiles(session);
  prefetchInputs(session);
  const roots = [];
  const results = [];
  let done = 0;
  let batch = [...folders].filter((folder) => session.analyser.inventory.isRoot(folder));
  if (batch.length === 0) batch = uncalled(folders, results);
  while (batch.length > 0) {
    roots.push(...batch);
    await analyseMissing(session, batch, known, () => progress?.(++done, roots.length));
    results.push(...batch.flatMap(({ path }) => known.get(path) ?? []));
    batch = uncalled(folders, results);
  }
  const skipped = [...results.flatMap((result) => result.skipped), ...unreadPaths(session)];
  const unmerged = {
    findings: [
      ...results.flatMap(({ findings }) => findings),
      ...await uncheckedFiles(session)
    ].filter(covers),
    skipped: skipped.filter(({ file }) => coversFile(file)),
    roots: roots.map(({ path }) => path).sort(),
    waivers: base ? await addedWaivers(base.revision, head, base.changes) : []
  };
  const real = withPaths(unmerged, (path) => head.realPath(path));
  const gate = await gateFor(session, results, real);
  const report = {
    ...real,
    findings: mergeFindings(real.findings).map((finding) => gate.finding(finding)),
    skipped: mergeSkipped(real.skipped.map((it) => gate.skipped(it))),
    waivers: real.waivers.map((waiver) => gate.waiver(waiver))
  };
  return { report, gate };
}
async function gateFor(session, results, { findings, waivers }) {
  const { inventory } = session.analyser;
  const secrets = results.flatMap((result) => result.secrets ?? []);
  const edits = findings.flatMap(({ fixes }) => fixes).flatMap((fix) => fix.edits);
  const suppressions = waivers.filter(({ file }) => file !== SETTINGS_FILE);
  for (const path of new Set([...edits, ...suppressions].map(({ file }) => file))) {
    if (secrets.some(({ lines }) => lines.has(path))) continue;
    const roots = [...inventory.readersOf([path])].filter((folder) => inventory.isRoot(folder));
    for (const root of roots)
      secrets.push(await session.secretsOf(jobFor(root, inventory.layout, session.base)));
  }
  return new Gate(secrets, session.head);
}
async function analyseMissing(session, roots, known, onDone) {
  const { inventory } = session.analyser;
  const missing = roots.filter(({ path }) => !known.has(path));
  const workload = workloadOf(missing, inventory);
  const jobs = workload.roots.map((root) => ({
    ...jobFor(root, inventory.layout, session.base),
    changesOnlyInputs: session.selection.changesOnlyInputs(root)
  }));
  const results = await runJobs(session, jobs, session.request.workers ?? workload.threads, onDone);
  results.forEach((result, at) => known.set(jobs[at]?.folder ?? "", result));
}
function openSession(request) {
  const { base, head, edited } = request;
  return Session.open(
    request,
    withModified(base ? changesBetween(base, head) : [], edited?.keys() ?? [])
  );
}
function uncalled(folders, results) {
  const reached = new Set(results.flatMap((result) => result.reached));
  const unreached = [...folders].filter(({ path }) => !reached.has(path));
  const rest = new Set(unreached);
  const outermost = unreached.filter(
    ({ callers }) => ![...callers].some((caller) => rest.has(caller))
  );
  return outermost.length > 0 ? outermost : unreached.slice(0, 1);
}

export {
  withPaths,
  findTop,
  commitOf,
  mergeBase,
  requireNamedVarFiles,
  analyse,
  reportOn,
  openSession
};
