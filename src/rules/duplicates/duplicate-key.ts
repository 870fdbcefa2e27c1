import { isVariableFile } from "../../config/file-names.ts";
import type { Plan } from "../../eval/plan.ts";
import type { Scope } from "../../eval/scope.ts";
import { sweptScopes } from "../../eval/sweep.ts";
import { declaredMarks } from "../../eval/variable.ts";
import { memo } from "../../support/memo.ts";
import { contains, textOf, type Span } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import type { Attribute, Block, Expression, ObjectEntry } from "../../syntax/ast.ts";
import { allAttributes } from "../../syntax/walk.ts";
import { describeValue, HIDDEN, isSecretName } from "../../value/describe.ts";
import { identityOf } from "../../value/identity.ts";
import { deepMarks, isMapping, type Collision } from "../../value/value.ts";
import { occurrencesIn } from "../event-occurrences.ts";
import { blockAddress, onlyWhen, placeIn, quote, writtenAt } from "../places.ts";
import { redactorFor } from "../secrets.ts";
import {
  constantValue,
  meaningOf,
  repeatsIn,
  writtenKey,
  type Repeat,
} from "./repeated-entries.ts";
import { existenceConditions, repeatedBlocks } from "../repeated-blocks.ts";
import type { RuleFinding, Rule, TextContext } from "../rule.ts";
import type { DuplicateKeyEvidence } from "./key-evidence.ts";

export const duplicateKey: Rule<DuplicateKeyEvidence> = {
  id: "duplicate-key",
  summary: "A repeated key silently loses an entry",
  loadFixes: async () =>
    (await import("../../fixes/duplicates/duplicate-key.ts")).duplicateKeyFixes,
  fixesNeedCallers: true,
  inText: writtenRepeats,
  inPlan: ({ plan }) => [
    ...evaluatedRepeats(plan),
    ...zippedRepeats(plan),
    ...mergedRepeats(plan),
    ...decodedRepeats(plan),
  ],
};

interface Loss {
  readonly key: string;
  readonly lost: string;
  readonly kept: string;
  readonly isEqual: boolean;
  /** How Terraform words its refusal, where it does refuse. */
  readonly refusal?: string;
}

function wording({
  key,
  lost,
  kept,
  isEqual,
  refusal,
}: Loss): Pick<RuleFinding, "rule" | "severity" | "title" | "explanation" | "advice"> {
  const values = isEqual
    ? `both times with the value ${kept}`
    : `first as ${lost} and then as ${kept}`;
  const outcome =
    refusal !== undefined
      ? `Here that stops the plan, with "${refusal}".`
      : isEqual
        ? "Nothing is lost today, but an edit to the first entry would have no effect."
        : "The later entry wins without a word, and the earlier one is lost. A validation cannot catch this, since the map has lost the entry by then.";
  return {
    rule: duplicateKey.id,
    severity: isEqual && refusal === undefined ? "warning" : "error",
    title: `The key ${key} is written more than once`,
    explanation: `${key} is set ${values}. ${outcome}`,
    advice: isEqual
      ? "Delete one of the two, or rename it if another key was meant."
      : "If both are wanted, rename one or merge their values; otherwise delete the one that is not. To have Terraform refuse repeats, use a list of objects with a uniqueness check.",
  };
}

function entryTrace(
  earlier: ObjectEntry,
  later: ObjectEntry,
  { lost, kept, isEqual }: Loss,
): RuleFinding["trace"] {
  return [
    { span: earlier, note: isEqual ? `first set to ${lost}` : `this entry is lost: ${lost}` },
    {
      span: later.merged ?? later,
      note: isEqual
        ? "set again here"
        : `this ${later.merged ? "merge overwrites it" : "entry wins"}: ${kept}`,
    },
  ];
}

function describeRepeat(
  repeat: Repeat,
  address: string,
  scope: Scope,
  isSensitive: boolean,
  refusal?: string,
): RuleFinding<DuplicateKeyEvidence> {
  const { node, earlier, later, path, ordinal } = repeat;
  const key = writtenKey(later.key) ?? "";
  const secret =
    isSensitive ||
    path.includes("sensitive()") ||
    isSecretName([address, ...path, key].join(" ")) ||
    (key === "value" &&
      node.entries.some(
        ({ value }) => value.kind === "literal" && isSecretName(String(value.value)),
      ));
  const show = (value: Expression): string => {
    const constant = constantValue(value, scope);
    return secret ? HIDDEN : constant ? describeValue(constant) : quote(value, 100);
  };
  const isEqual = meaningOf(earlier.value, scope) === meaningOf(later.value, scope);
  const loss = {
    key: later.key.kind === "literal" && key !== "" ? code(key) : quote(later.key),
    lost: show(earlier.value),
    kept: show(later.value),
    isEqual,
    refusal,
  };
  return {
    ...wording(loss),
    ...(later.merged && {
      title: `This merge overwrites ${loss.key}`,
      advice: `Move the ${code("<<")} line above the keys that should override it.`,
    }),
    span: later.merged ?? later,
    trace: entryTrace(earlier, later, loss),
    address: [address, ...path].join("."),
    causes: [`${key} ${ordinal}`],
    secret,
    evidence: { kind: "entries", node, earlier, later, isEqual },
  };
}

function writtenRepeats({
  module,
  files,
  scope,
}: TextContext): RuleFinding<DuplicateKeyEvidence>[] {
  const isSensitive = (name: string): boolean =>
    scope.plan.inputs.configuration.modules.some(({ variables }) => {
      const variable = variables.get(name);
      return variable !== undefined && declaredMarks(variable) !== 0;
    });
  const drafts: RuleFinding<DuplicateKeyEvidence>[] = [];
  const search = (attribute: Attribute, block: Block | undefined): void => {
    for (const repeat of repeatsIn(attribute.value)) {
      const isJson = attribute.file.path.endsWith(".json");
      if (isJson && writtenKey(repeat.later.key) === "//" && block?.type !== "locals" && block)
        continue;
      const isType =
        block?.type === "variable" &&
        attribute.name === "type" &&
        repeat.path.at(-1) === "object()";
      const refusal = isType
        ? "Object constructor map keys must be unique"
        : isJson
          ? "Duplicate object attribute"
          : undefined;
      const file = isVariableFile(attribute.file.path)
        ? attribute.file.path.replace(`${module.folder}/`, "")
        : "";
      const isHidden =
        block && block.type !== "module"
          ? declaredMarks(block) !== 0 && !isType
          : isSensitive(attribute.name);
      drafts.push(
        describeRepeat(
          repeat,
          `${block ? blockAddress(block) : file}.${attribute.name}`,
          scope,
          isHidden,
          refusal,
        ),
      );
    }
  };
  for (const { body } of files) {
    for (const attribute of body.attributes) search(attribute, undefined);
    for (const block of body.blocks)
      for (const attribute of allAttributes(block)) search(attribute, block);
  }
  return drafts;
}

const repeatsByTree = new WeakMap<Expression, Repeat[]>();

function* decodedRepeats(plan: Plan): Iterable<RuleFinding<DuplicateKeyEvidence>> {
  sweptScopes(plan);
  for (const { tree, call, template, sensitive } of plan.decoded.values()) {
    if (call.file.remote !== undefined) continue;
    const repeats = memo(repeatsByTree, tree, () => repeatsIn(tree, true));
    const isFile = tree.file.remote === undefined;
    for (const repeat of repeats) {
      // JSON has no comments, so people repeat a key that stands for one.
      if (/^(\/\/|#|_+comment_*)$/.test(writtenKey(repeat.later.key) ?? "")) continue;
      const draft = describeRepeat(
        repeat,
        isFile ? tree.file.path : "decoded text",
        plan.root,
        sensitive,
      );
      if (repeat.later.merged && draft.severity !== "error") continue;
      const decoding = { span: call, note: `the ${isFile ? "file" : "text"} is decoded here` };
      const [span, first] = isFile
        ? []
        : [repeat.later, repeat.earlier].map(
            ({ key }) => template && placeInTemplate(key, template),
          );
      const steps =
        span && first
          ? [
              decoding,
              ...draft.trace.map((step, at) => ({ ...step, span: at === 0 ? first : span })),
            ]
          : [];
      yield isFile
        ? { ...draft, trace: [decoding, ...draft.trace] }
        : { ...draft, span: span && first ? span : call, trace: steps, evidence: undefined };
    }
  }
}

/** Where a key of a rendered text stands in its template, if its spelling occurs as often in both. */
function placeInTemplate(key: Span, template: Span): Span | undefined {
  const spelling = textOf(key);
  const [inText, inTemplate] = [key.file.text.split(spelling), textOf(template).split(spelling)];
  if (template.file.remote !== undefined || inText.length !== inTemplate.length) return undefined;
  const start =
    template.start +
    inTemplate.slice(0, key.file.text.slice(0, key.start).split(spelling).length).join(spelling)
      .length;
  return { file: template.file, start, end: start + spelling.length };
}

function lossOf({ key, earlier, later }: Collision, address: string): Loss & { secret: boolean } {
  const { show, secret } = redactorFor(address, key);
  const isEqual = identityOf(earlier) === identityOf(later);
  const shown =
    key.kind === "string" && deepMarks(key) === 0 ? code(key.value) : describeValue(key);
  return {
    key: shown,
    lost: show(earlier),
    kept: show(later),
    isEqual,
    secret: secret || deepMarks(earlier) + deepMarks(later) !== 0,
  };
}

function describeCollision(
  collision: Collision,
  span: Span,
  scope: Scope,
  conditions: readonly string[],
): RuleFinding<DuplicateKeyEvidence> & { loss: Loss } {
  const place = placeIn(scope.module, span);
  const loss = lossOf(collision, place.address);
  const words = wording(loss);
  return {
    ...words,
    ...place,
    severity: conditions.length > 0 ? "warning" : words.severity,
    explanation: words.explanation + onlyWhen(conditions),
    span,
    trace: [
      ...writtenAt(collision.earlier, `this is lost: ${loss.lost}`),
      ...writtenAt(collision.later, `this wins: ${loss.kept}`),
    ],
    causes: [identityOf(collision.key)],
    scope,
    secret: loss.secret,
    loss,
  };
}

function* evaluatedRepeats(plan: Plan): Iterable<RuleFinding<DuplicateKeyEvidence>> {
  for (const { scope, all, conditions } of occurrencesIn(plan, "objectKey")) {
    for (const {
      node,
      entries: [earlier, later],
      collision,
    } of new Map(all.map((it) => [it.entries[1], it])).values()) {
      if (writtenKey(earlier.key) === writtenKey(later.key)) continue;
      const { loss, ...draft } = describeCollision(collision, later, scope, conditions);
      const explanation = `${quote(earlier.key)} and ${quote(later.key)} come to the same key. ${draft.explanation}`;
      yield {
        ...draft,
        explanation,
        trace: entryTrace(earlier, later, loss),
        evidence: { kind: "entries", node, earlier, later, isEqual: loss.isEqual },
      };
    }
  }
}

function* zippedRepeats(plan: Plan): Iterable<RuleFinding<DuplicateKeyEvidence>> {
  for (const { scope, event, all, conditions } of occurrencesIn(plan, "zipmap")) {
    const worst =
      all.find(({ collision }) => identityOf(collision.earlier) !== identityOf(collision.later)) ??
      event;
    const { loss, ...draft } = describeCollision(worst.collision, worst.node, scope, conditions);
    yield {
      ...draft,
      title: `${code("zipmap")} is given the key ${loss.key} twice`,
      advice: `Make the keys unique, or keep every value by grouping: ${code("{ for i, key in keys : key => values[i]... }")}.`,
      causes: all.map(({ collision }) => identityOf(collision.key)),
      evidence: worst,
    };
  }
}

function* mergedRepeats(plan: Plan): Iterable<RuleFinding<DuplicateKeyEvidence>> {
  for (const {
    scope,
    repetition: { value, attribute },
  } of repeatedBlocks(plan).flat()) {
    const collisions = isMapping(value) ? (value.collisions ?? []) : [];
    for (const merge of new Set(collisions.flatMap((collision) => collision.merge ?? []))) {
      const lost = collisions.filter((collision) => collision.merge === merge);
      const conditions = existenceConditions(scope);
      const described = lost[0] && describeCollision(lost[0], merge, scope, conditions);
      if (!described) continue;
      const { loss, ...draft } = described;
      yield {
        ...draft,
        title: `This ${code("merge")} loses an entry for ${loss.key}`,
        advice:
          "Put in the key whatever tells the entries apart, such as the outer loop's key, with a separator that the parts cannot hold.",
        trace: [
          ...draft.trace,
          ...(contains(attribute, merge)
            ? []
            : [
                {
                  span: attribute,
                  note: `so this ${code("for_each")} makes one instance where two were meant`,
                },
              ]),
        ],
        causes: lost.map(({ key }) => identityOf(key)),
        attribute,
        evidence: { kind: "merge" },
      };
    }
  }
}
