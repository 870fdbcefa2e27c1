import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  DisjointEdits,
  textAfter
} from "./chunk-SBPOBN4O.js";
import {
  byteOrderMarkOf,
  digestOf,
  textEditOf
} from "./chunk-DII72YKG.js";
import {
  openSession,
  reportOn
} from "./chunk-E6VBCNHV.js";
import {
  inOrder
} from "./chunk-BKGUEXMZ.js";
import {
  editsToApply,
  memo,
  readSource
} from "./chunk-APSXQKAO.js";
import {
  UserError,
  printable
} from "./chunk-EX7LBTYG.js";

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
  for (; ; ) {
    const edited = new Map([...request.edited ?? [], ...files]);
    const session = await openSession({
      ...request,
      fixes: "confirmed",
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
    applied.push(...asFirstReported(round.taken, original));
    for (const [{ path, text: before }, text] of round.files) {
      const mark = byteOrderMarkOf(head, path);
      if (!files.has(path)) {
        gates.set(path, gate);
        originals.set(path, mark + before);
      }
      files.set(path, mark + text);
    }
    for (const { file } of withheldEdits(round)) gates.set(head.realPath(file), void 0);
    forgetStale(known, round, analyser);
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
  while (round.distinct > 1) {
    const areSafe = round.taken.every(({ fix }) => fix.safe);
    if (await fixer.holds(round.files, areSafe, analyser)) break;
    round = combine(round.taken.slice(0, Math.ceil(round.taken.length / 2)), analyser.revision);
  }
  return round;
}
function forgetStale(known, round, analyser) {
  const paths = [...round.files.keys()].map(({ path }) => path);
  for (const { path } of analyser.inventory.readersOf(paths)) known.delete(path);
  const isEdited = ({ file }) => paths.includes(analyser.revision.realPath(file));
  const isStale = (finding) => isEdited(finding) || finding.fixes.some(({ edits }) => edits.some(isEdited));
  for (const [root, { findings }] of known) if (findings.some(isStale)) known.delete(root);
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
  const made = /* @__PURE__ */ new Set();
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
    made.add(key);
    taken.push(candidate);
  }
  const files = /* @__PURE__ */ new Map();
  for (const [file, changes] of disjoint.byFile)
    files.set(file, textAfter(file, inOrder(changes) ?? []));
  return { files, taken, distinct: made.size };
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
