// An ACM certificate has one validation option for each of its names, and the names are known
// before the options are.

import { attributeNamed } from "../../syntax/walk.ts";
import {
  argumentsAt,
  collectionAt,
  firstArgument,
  isKind,
  withoutParens,
  type Cursor,
} from "../edit/cursor.ts";
import { blockAt, fieldAt, throughLocals, withoutIndex } from "../edit/definitions.ts";
import { print, printAs, replaceAt } from "../edit/expression-tree.ts";
import { replace } from "../edit/text-edits.ts";
import { rekeyed, type Rekeyed } from "./keys/rekeying.ts";
import type { PartialFix, UnknownTrace } from "./unknown-trace.ts";

interface CertificateNames {
  readonly certificate: string;
  /** It has alternative names. */
  readonly hasOthers: boolean;
}

/** The certificate's names, if the cursor is its validation options. */
function namesBehind(start: Cursor): CertificateNames | undefined {
  const cursor = throughLocals(start);
  const list = firstArgument(cursor, "tolist");
  if (list) return namesBehind(list);
  const field = fieldAt(cursor);
  if (field?.name !== "domain_validation_options") return undefined;
  const block = blockAt(withoutIndex(field.holder));
  if (block?.labels[0] !== "aws_acm_certificate") return undefined;
  const method = attributeNamed(block, "validation_method");
  if (!method || print(method.value) !== '"DNS"') return undefined;
  const hasOthers = attributeNamed(block, "subject_alternative_names") !== undefined;
  return { certificate: print(field.holder.node), hasOthers };
}

/** Counts a certificate's names in place of its validation options. */
export function* certificateFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const cursor of trace.stepCursors("call", "length")) {
    const [measured] = argumentsAt(cursor);
    const names = measured && namesBehind(measured);
    if (!names) continue;
    const { certificate, hasOthers } = names;
    const count = hasOthers
      ? `length(setunion([${certificate}.domain_name], ${certificate}.subject_alternative_names))`
      : "1";
    yield {
      title: "Count the certificate's names",
      effect: "ACM makes one validation option for each different name, so the count is the same.",
      changes: [replaceAt(cursor, count)],
    };
  }
}

/** Rekeys the usual loop over validation options, for a certificate whose one name is unknown. */
export function onlyValidationOption(start: Cursor): Rekeyed | undefined {
  const loop = withoutParens(start);
  if (!isKind(loop, "for")) return undefined;
  const { node } = loop;
  const names = namesBehind(collectionAt(loop));
  if (!names || names.hasOthers) return undefined;
  if (!node.key || print(node.key) !== `${node.valueName}.domain_name`) return undefined;
  if (node.filter || node.grouped || node.keyName !== undefined) return undefined;

  const options = print(node.collection);
  if (print(node.value) === node.valueName) {
    const oldKey = (value: string): string => `${value}.domain_name`;
    return rekeyed([replace(node, `{ domain = one(${options}) }`)], { oldKey });
  }
  const values = `[for ${node.valueName} in ${options} : ${printAs(node.value, "||")}]`;
  return rekeyed([replace(node, `{ domain = one(${values}) }`)]);
}
