// Turns the plain arguments that the parser makes of Terragrunt's JSON into blocks and templates.
import { skippedFile, type ConfigFile } from "../../config/module.ts";
import type { Attribute, Block, Body, Expression } from "../../syntax/ast.ts";
import { withParsedStrings } from "../../syntax/json/strings.ts";
import { attempt, ParseError } from "../../syntax/parse-error.ts";
import { literalString } from "../../syntax/walk.ts";

const LABELLED = new Set(["include", "dependency", "generate", "feature", "extra_arguments"]);
const UNLABELLED = new Set(["locals", "terraform", "exclude"]);

export function withJsonBlocks(file: ConfigFile): ConfigFile {
  const body = attempt(() => bodyOf(file.body.attributes));
  if (!(body instanceof ParseError)) return { ...file, body };
  return skippedFile(file.source, body.message, body.span);
}

function bodyOf(members: readonly Attribute[], parentType?: string): Body {
  const isBlock = ({ name }: Attribute): boolean =>
    parentType !== "locals" && (LABELLED.has(name) || UNLABELLED.has(name));
  return {
    attributes: members
      .filter((member) => !isBlock(member))
      .map((member) => ({ ...member, value: withParsedStrings(member.value, "template") })),
    blocks: members.filter(isBlock).flatMap(blocksOf),
  };
}

function blocksOf(member: Attribute): Block[] {
  const { name: type } = member;
  const inner = membersOf(member.value);
  const isBareInclude = type === "include" && inner.some(({ name }) => name === "path");
  if (UNLABELLED.has(type) || isBareInclude) return [block(type, [], member)];
  return inner.map((labelled) => block(type, [labelled.name], labelled));
}

function block(type: string, labels: string[], { file, start, end, value }: Attribute): Block {
  const body = bodyOf(membersOf(value), type);
  return { file, start, end, type, labels, headerEnd: value.start, ...body };
}

/** Where a body is due, an array of objects counts as one object. */
function membersOf(value: Expression): Attribute[] {
  if (value.kind === "tuple") return value.items.flatMap(membersOf);
  if (value.kind !== "object") return [];
  return value.entries
    .map((entry) => ({ ...entry, name: literalString(entry.key) ?? "" }))
    .filter(({ name }) => name !== "//");
}
