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
import { freeName, replace } from "../edit/text-edits.ts";
import { BY_POSITION, rekeyed, type Rekeyed } from "./keys/rekeying.ts";
import type { PartialFix, UnknownTrace } from "./unknown-trace.ts";

interface CertificateNames {
  readonly certificate: string;
  /** The list of its alternative names, if it has any. */
  readonly others: string | undefined;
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
  const certificate = print(field.holder.node);
  const given = attributeNamed(block, "subject_alternative_names")?.value;
  if (!given) return { certificate, others: undefined };
  const others = print(given);
  if (/\b(each|count)\./.test(others)) return undefined;
  return {
    certificate,
    others: given.kind === "tuple" ? others : `tolist(coalesce(${others}, []))`,
  };
}

/** Counts a certificate's names in place of its validation options. */
export function* certificateFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const cursor of trace.stepCursors("call", "length")) {
    const [measured] = argumentsAt(cursor);
    const names = measured && namesBehind(measured);
    if (!names) continue;
    const { certificate, others } = names;
    const count =
      others === undefined
        ? "1"
        : `length(setunion([${certificate}.domain_name], ${certificate}.subject_alternative_names))`;
    yield {
      title: "Count the certificate's names",
      effect: "ACM makes one validation option for each different name, so the count is the same.",
      changes: [replaceAt(cursor, count)],
    };
  }
}

/** Rekeys the usual loop over validation options, where the names themselves are unknown. */
export function validationOptionsByPosition(start: Cursor): Rekeyed | undefined {
  const loop = withoutParens(start);
  if (!isKind(loop, "for")) return undefined;
  const { node } = loop;
  const names = namesBehind(collectionAt(loop));
  const key = `${node.valueName}.domain_name`;
  if (!names || !node.key || print(node.key) !== key) return undefined;
  if (node.filter || node.grouped || node.keyName !== undefined) return undefined;

  const pick = (filter: string): string =>
    `one([for ${node.valueName} in ${print(node.collection)} : ${printAs(node.value, "||")}${filter}])`;
  const isWhole = print(node.value) === node.valueName;
  const oldKey = isWhole ? (value: string): string => `${value}.domain_name` : undefined;
  if (names.others === undefined) {
    const only = isWhole ? `one(${print(node.collection)})` : pick("");
    return rekeyed([replace(node, `{ domain = ${only} }`)], { oldKey });
  }
  const index = freeName("index", node);
  const name = freeName("domain", node);
  const text = `{\nfor ${index}, ${name} in concat([${names.certificate}.domain_name], ${names.others}) :\n${index} => ${pick(` if ${key} == ${name}`)}\n}`;
  const notes = [BY_POSITION, "No name may be on the certificate twice."];
  return rekeyed([replace(node, text)], { notes, oldKey });
}
