import { countIndexMismatch } from "./count/count-index-mismatch.ts";
import { countIndexShift } from "./count/count-index-shift.ts";
import { duplicateForKey } from "./duplicates/duplicate-for-key.ts";
import { duplicateKey } from "./duplicates/duplicate-key.ts";
import { duplicateSetElement } from "./duplicates/duplicate-set-element.ts";
import { emptiedLists } from "./lists/emptied-lists.ts";
import { invalidForEach } from "./unknown/invalid-for-each.ts";
import { listPlaceholder } from "./lists/list-placeholder.ts";
import type { Rule } from "./rule.ts";
import { syntaxError } from "./syntax-error.ts";
import { unknownInstances } from "./unknown/unknown-instances.ts";
import { uselessUniqueCheck } from "./duplicates/useless-unique-check.ts";
import { wrappedLength } from "./count/wrapped-length.ts";

export const RULES: readonly Rule[] = [
  syntaxError,
  unknownInstances,
  invalidForEach,
  wrappedLength,
  countIndexMismatch,
  duplicateKey,
  duplicateForKey,
  duplicateSetElement,
  uselessUniqueCheck,
  countIndexShift,
  listPlaceholder,
  emptiedLists,
];
