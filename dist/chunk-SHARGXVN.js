import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  DisjointEdits,
  jobsReading,
  textAfter,
  trialOf
} from "./chunk-I27MV54U.js";
import {
  byteOrderMarkOf,
  digestOf,
  textEditOf
} from "./chunk-6ZB2O5FS.js";
import {
  inOrder
} from "./chunk-SN43SHSQ.js";
import {
  UserError,
  distinct,
  editsToApply,
  memo,
  openSession,
  printable,
  readSource,
  reportOn
} from "./chunk-FAWV5GVS.js";

// src/run/fix.ts
async function fixAll(request, select, progress) {
  const files = /* @__PURE__ */ new Map();
  const originals = /* @__PURE__ */ new Map();
  const applied = [];
  const known = /* @__PURE__ */ new Map();
  const gates = /* @__PURE__ */ new Map();
  const mayShowChange = (path, first, last) => gates.get(path)?.mayShowLines(path, first, last) ?? false;
  const applies = boldestFixes(select);
  let original;
  let confirmsEach = request.fixes === "confirmed";
  for (; ; ) {
    const edited = new Map([...request.edited ?? [], ...files]);
    const session = await openSession({
      ...request,
      fixes: confirmsEach ? "confirmed" : "proved",
      fixLimits: { applies },
      edited
    });
    const { head } = session;
    const { report, gate } = await reportOn(session, known, progress);
    original ??= new Map(report.findings.map((finding) => [finding.fingerprint, finding]));
    const chosen = eligible(report, select).slice(
      0,
      (select.fingerprints?.length ?? Infinity) - applied.length
    );
    if (chosen.length === 0) return { files, originals, applied, report, mayShowChange };
    const fixer = await session.fixer();
    const analyser = session.analyser;
    const round = await harmlessPart(combine(chosen, head), fixer, analyser);
    if (!confirmsEach && "refusal" in await trialOf(round.files, analyser, true)) {
      confirmsEach = true;
      known.clear();
      continue;
    }
    applied.push(...asFirstReported(round.taken, original));
    for (const [{ path, text: before }, text] of round.files) {
      const mark = byteOrderMarkOf(head, path);
      if (!files.has(path)) {
        if (request.showsAnyLine) gates.set(path, gate);
        originals.set(path, mark + before);
      }
      files.set(path, mark + text);
    }
    for (const { file } of withheldEdits(round)) gates.set(head.realPath(file), void 0);
    markStale(known, round, analyser);
  }
}
function withheldEdits({ taken }) {
  return taken.flatMap(({ fix }) => fix.withheld?.reveal() ?? []);
}
function boldestFixes({ fingerprints, unsafe }) {
  if (fingerprints) return "named";
  return unsafe ? "unsafe" : "safe";
}
function asFirstReported(taken, original) {
  return taken.map(({ finding, fix }) => ({
    finding: original.get(finding.fingerprint) ?? finding,
    fix
  }));
}
async function harmlessPart(whole, fixer, analyser) {
  let round = whole;
  while (round.pathsOfFixes.length > 1 && !await fixer.holds(round, analyser)) {
    round = combine(round.taken.slice(0, Math.ceil(round.taken.length / 2)), analyser.revision);
  }
  return round;
}
function markStale(known, round, analyser) {
  const paths = [...round.files.keys()].map(({ path }) => path);
  const readers = new Set([...analyser.inventory.readersOf(paths)].map(({ path }) => path));
  const proved = new Set(jobsReading(paths, analyser).map(({ folder }) => folder));
  const isEdited = ({ file }) => paths.includes(analyser.revision.realPath(file));
  const isStale = (finding) => isEdited(finding) || finding.fixes.some(({ edits }) => edits.some(isEdited));
  for (const [root, result] of known) {
    const hasCleanPlans = result.hasCleanPlans && proved.has(root);
    if (readers.has(root) || result.findings.some(isStale))
      known.set(root, { ...result, hasCleanPlans, isStale: true });
  }
}
function eligible({ findings }, { unsafe, fingerprints }) {
  return findings.filter(({ fingerprint }) => fingerprints?.includes(fingerprint) ?? true).flatMap((finding) => {
    const fix = finding.fixes.find(
      ({ safe, needsChoice }) => safe || unsafe && (fingerprints !== void 0 || !needsChoice)
    );
    return fix ? [{ finding, fix }] : [];
  });
}
function combine(chosen, head) {
  const sources = /* @__PURE__ */ new Map();
  const disjoint = new DisjointEdits();
  const taken = [];
  const made = /* @__PURE__ */ new Map();
  for (const candidate of chosen) {
    const { fix } = candidate;
    const edits = editsToApply(fix).map((edit) => ({ ...edit, file: head.realPath(edit.file) }));
    const changes = edits.map((edit) => {
      const file = memo(sources, edit.file, () => readSource(head, edit.file));
      if (!file || !fix.digests?.includes(digestOf(file))) throw changedMeanwhile(edit.file);
      return textEditOf(edit, file);
    });
    const key = JSON.stringify(edits);
    if (!made.has(key) && !disjoint.add(changes)) continue;
    made.set(key, distinct(edits.map(({ file }) => file)));
    taken.push(candidate);
  }
  const files = /* @__PURE__ */ new Map();
  for (const [file, changes] of disjoint.byFile)
    files.set(file, textAfter(file, inOrder(changes) ?? []));
  const areSafe = taken.every(({ fix }) => fix.safe);
  return { files, taken, pathsOfFixes: [...made.values()], areSafe };
}
function changedMeanwhile(path) {
  return new UserError(
    `${printable(path)} changed while its fixes were worked out, so nothing was written; run the command again`
  );
}

export {
  fixAll,
  changedMeanwhile
};
