// Turns variable files into layers of values.
import { posix } from "node:path";
import { isAutoLoaded } from "../config/file-names.ts";
import type { FileReader } from "../config/file-reader.ts";
import { skippedFile, type ConfigFile } from "../config/module.ts";
import type { VariableLayer } from "../eval/root-inputs.ts";
import type { Revision } from "../source/revision.ts";
import type { Attribute, Expression } from "../syntax/ast.ts";
import { literalString, someExpression } from "../syntax/walk.ts";

/** The marks of Jinja, Go, ERB and shell templates, and of tokens that a pipeline replaces. */
const PLACEHOLDER = /\{\{|\{%|<%|#\{|=\s*(\$[{(A-Z]|%\{|<[\w -]+>|__\w+__|@\w+@)|^\s*[$%]\{/m;

const EXAMPLE_FOLDER = /(^|\/)_?(examples?|samples?)\//i;
/** What stands in an example where the reader's own value belongs. */
const FILL_ME_IN = /^(|<[^<>]*>|todo|tbd|change[_-]?me|replace[_-]?me|x{3,})$/i;
/** Such as `<REGION>` or `<your-name>`, but no tag of HTML. */
const NAMED_GAP = /<([A-Z]{3,}|[\dA-Za-z]+[_-][\w-]+)>/;
/** In a message, a document or a regular expression, such a name is for another program to read. */
const PROSE_OR_PATTERN = /[\s(]/;

/** The variable files that Terraform loads from a folder by itself, in the order they apply. */
export function autoLoadedIn(revision: Revision, folder: string): string[] {
  const paths = revision
    .list(folder)
    .map(({ name }) => posix.join(folder, name))
    .filter(isAutoLoaded);
  const comesLast = (path: string): boolean => /\.auto\.tfvars(\.json)?$/.test(path);
  return [...paths.filter((path) => !comesLast(path)), ...paths.filter(comesLast)];
}

/** Reads those of the files that exist. One that SOPS has encrypted counts as unreadable. */
export async function readVariableFiles(
  reader: FileReader,
  paths: readonly string[],
): Promise<ConfigFile[]> {
  return (await reader.readAll(paths)).map((file) => {
    const { source, body } = file;
    const isEncrypted =
      body.attributes.some(({ name }) => name === "sops") && source.text.includes("ENC[");
    return isEncrypted ? skippedFile(source, "the file is encrypted with SOPS") : file;
  });
}

/** Whether a file does not parse because something has yet to fill it in. */
export function isTemplate({ source, problem }: ConfigFile): boolean {
  return problem?.kind === "syntax" && PLACEHOLDER.test(source.text);
}

/** Before 0.19, Terragrunt kept its settings in `terraform.tfvars`, in Terraform 0.11 syntax. */
export function isOldTerragruntFile({ source, problem }: ConfigFile): boolean {
  return problem?.kind === "syntax" && /^terragrunt\s*=\s*\{/m.test(source.text);
}

export function layerOf(file: ConfigFile): VariableLayer {
  if (isBlankForm(file)) return { assignments: new Map(), isIncomplete: true };
  const gaps = gapsIn(file);
  const given = file.body.attributes.filter((attribute) => !gaps.includes(attribute));
  return {
    assignments: new Map(
      given.map((attribute) => [attribute.name, { kind: "attribute", attribute }]),
    ),
    isIncomplete: file.problem !== undefined || gaps.length > 0,
  };
}

/** The values that a file leaves for its reader to fill in. A single one may be meant. */
function gapsIn({ source, body }: ConfigFile): Attribute[] {
  const isExample = EXAMPLE_FOLDER.test(source.path);
  const isGap = (part: Expression): boolean => {
    const text = literalString(part);
    if (text === undefined) return false;
    if (isExample && FILL_ME_IN.test(text)) return true;
    return NAMED_GAP.test(text) && !PROSE_OR_PATTERN.test(text);
  };
  const gaps = body.attributes.filter(({ value }) => {
    const parts = value.kind === "tuple" ? value.items : [value];
    return parts.length > 0 && parts.every(isGap);
  });
  return gaps.length > 1 ? gaps : [];
}

/** A file that sets several variables to strings, all of them empty, is there to be filled in. */
function isBlankForm({ body }: ConfigFile): boolean {
  const blanks = body.attributes.filter(({ value }) => literalString(value) === "");
  if (blanks.length < 2) return false;
  const hasText = (node: Expression): boolean => Boolean(literalString(node));
  return !body.attributes.some(({ value }) => someExpression(value, hasText));
}
