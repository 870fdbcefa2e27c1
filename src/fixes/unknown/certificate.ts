import { attributeNamed } from "../../syntax/walk.ts";
import {
  argumentsAt,
  blockAt,
  childAt,
  fieldAt,
  isCall,
  isKind,
  throughLocals,
  withoutParens,
  type Cursor,
} from "../edit/cursor.ts";
import { freeName } from "../edit/text-edits.ts";
import { BY_POSITION, type Rekeyed } from "./keys/rekeying.ts";
import { grouped, replaceAt, written } from "./text.ts";
import type { PartialFix, UnknownTrace } from "./unknown-trace.ts";

/**
 * ACM makes one validation option for each name on a certificate. These are the names, if the
 * cursor is its options.
 */
function namesBehind(
  start: Cursor,
): { certificate: string; others: string | undefined } | undefined {
  const cursor = throughLocals(start);
  const [list] = isCall(cursor, "tolist") ? argumentsAt(cursor) : [];
  if (list) return namesBehind(list);
  const field = fieldAt(cursor);
  const holder = field?.holder;
  const block =
    holder && blockAt(isKind(holder, "index") ? childAt(holder, holder.node.source) : holder);
  if (field?.name !== "domain_validation_options" || block?.labels[0] !== "aws_acm_certificate")
    return undefined;
  const [method, given] = ["validation_method", "subject_alternative_names"].map(
    (name) => attributeNamed(block, name)?.value,
  );
  const others = given && written(given);
  if (!method || written(method) !== '"DNS"' || /\b(each|count)\./.test(others ?? ""))
    return undefined;
  const isList = given?.kind === "tuple";
  return {
    certificate: written(field.holder.node),
    others: isList || others === undefined ? others : `tolist(coalesce(${others}, []))`,
  };
}

/** Counts a certificate's names in place of its validation options. */
export function* certificateFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const cursor of trace.stepCursors("call", "length")) {
    const [measured] = argumentsAt(cursor);
    const names = measured && namesBehind(measured);
    if (!names) continue;
    const { certificate, others } = names;
    yield {
      title: "Count the certificate's names",
      effect: "ACM makes one validation option for each different name, so the count is the same.",
      changes: [
        replaceAt(
          cursor,
          others === undefined
            ? "1"
            : `length(setunion([${certificate}.domain_name], ${certificate}.subject_alternative_names))`,
        ),
      ],
    };
  }
}

/** For the usual loop over validation options, where the names themselves are unknown. */
export function validationOptionsByPosition(start: Cursor): Rekeyed | undefined {
  const loop = withoutParens(start);
  if (!isKind(loop, "for")) return undefined;
  const { node } = loop;
  const names = namesBehind(childAt(loop, node.collection));
  const key = `${node.valueName}.domain_name`;
  if (
    !names ||
    !node.key ||
    written(node.key) !== key ||
    node.filter ||
    node.grouped ||
    node.keyName !== undefined
  )
    return undefined;
  const pick = (filter: string): string =>
    `one([for ${node.valueName} in ${written(node.collection)} : ${grouped(written(node.value), "||")}${filter}])`;
  const [index, name] = [freeName("index", node), freeName("domain", node)];
  const isWhole = written(node.value) === node.valueName;
  const text =
    names.others === undefined
      ? `{ domain = ${isWhole ? `one(${written(node.collection)})` : pick("")} }`
      : `{\nfor ${index}, ${name} in concat([${names.certificate}.domain_name], ${names.others}) :\n${index} => ${pick(` if ${key} == ${name}`)}\n}`;
  const notes =
    names.others === undefined ? [] : [BY_POSITION, "No name may be on the certificate twice."];
  return {
    changes: [{ span: node, text }],
    renamings: [],
    notes,
    oldKey: isWhole ? (value) => `${value}.domain_name` : undefined,
  };
}
