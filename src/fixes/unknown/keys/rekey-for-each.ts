import { blockAddress } from "../../../rules/places.ts";
import { code, term } from "../../../support/wording.ts";
import { cursorsAt, withParens, type Cursor } from "../../edit/cursor.ts";
import { fieldAt } from "../../edit/definitions.ts";
import { edited, print } from "../../edit/expression-tree.ts";
import { replace } from "../../edit/text-edits.ts";
import { onlyValidationOption } from "../certificate.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";
import { isInDestroyProvisioner, isSet, keyUsesOf, type KeyUses } from "./key-uses.ts";
import { rekeyMap } from "./rekey-map.ts";
import { rekeySet } from "./rekey-set.ts";
import { BY_POSITION, type Rekeyed, type RekeyOptions } from "./rekeying.ts";
import { movesFor, renamedKeys } from "./renamed-keys.ts";
import { updateKeyUses } from "./update-key-uses.ts";

const REKEYABLE = new Set(["resource", "data", "ephemeral", "module"]);

/**
 * Gives a `for_each` keys that are known, moves the computed data into its values, and rewrites
 * what used the old keys.
 */
export function rekeyForEach(trace: UnknownTrace): PartialFix | undefined {
  const { scope } = trace;
  const { mode, attribute } = trace.repetition;
  const [cursor] = cursorsAt(scope, attribute.value);
  if (!cursor || mode !== "for_each") return undefined;
  const uses = keyUsesOf(scope, attribute);
  const blocks = [...uses.sameForEach.keys(), ...uses.chained.keys()];
  if (uses.keys.some(isInDestroyProvisioner)) return undefined;
  if (!blocks.every(({ type }) => REKEYABLE.has(type))) return undefined;
  const wasSet = isSet(attribute, scope);
  const options = { trace, editedTogether: [...uses.sameForEach.values()] };
  const result = wasSet ? fromSet(cursor, options) : fromMap(cursor, uses, options);
  if (!result) return undefined;
  const renamed = renamedKeys(result.renamings, trace);
  if (!renamed) return undefined;
  const isByPosition = result.notes.includes(BY_POSITION);
  // An element that has a known key today is not given a position in its place.
  if (isByPosition && renamed.size > 0) return undefined;

  const map = edited(attribute.value, result.changes);
  const isRenamed = (key: string): boolean => [...renamed.values()].some((keys) => keys.has(key));
  const inUses = updateKeyUses({ ...result, uses, map, wasSet, isRenamed });
  if (!inUses) return undefined;
  const inOtherBlocks = options.editedTogether
    .filter((it) => it !== attribute)
    .map(({ value }) => replace(value, print(map)));
  const moves = movesFor(renamed, blocks) ?? [];
  const method = isByPosition ? "Key by position" : "Use known keys";
  return {
    title: `${method}, and keep the computed data in the values`,
    effect: effectOf(result, uses, moves.length > 0, trace),
    changes: [...result.changes, ...inOtherBlocks, ...inUses, ...moves],
  };
}

function fromSet(cursor: Cursor, options: RekeyOptions): Rekeyed | undefined {
  const result = rekeySet(cursor, options);
  // Where no element is computed, the keys are not what is unknown.
  if (!result || result.renamings.length === 0) return undefined;
  return { ...result, oldKey: (value) => value };
}

function fromMap(cursor: Cursor, { values }: KeyUses, options: RekeyOptions): Rekeyed | undefined {
  const usesWhole = values.map(withParens).some(({ parent }) => !parent || !fieldAt(parent));
  return onlyValidationOption(cursor) ?? rekeyMap(cursor, { ...options, usesWhole });
}

function effectOf(
  { notes }: Rekeyed,
  { isListed }: KeyUses,
  hasMoves: boolean,
  trace: UnknownTrace,
): string {
  const sentences = [
    `The keys of ${code(blockAddress(trace.block))} change.`,
    hasMoves && `Adds ${term("moved")} blocks for the old keys that are known.`,
    `Any ${hasMoves ? "other " : ""}instance under a changed key is replaced, ` +
      `unless you add a ${term("moved")} block with its old key from the state.`,
    isSet(trace.repetition.attribute, trace.scope) &&
      "Equal values under different keys are no longer merged.",
    isListed && "Lists made from the instances follow the order of the new keys.",
    ...new Set(notes),
  ];
  return sentences.filter(Boolean).join(" ");
}
