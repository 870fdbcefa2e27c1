// Tells from its syntax whether a declaration may read a file with a function.
import { posix } from "node:path";
import { isConfigFile, isVariableFile, resolvePath } from "../../config/file-names.ts";
import type { Module } from "../../config/module.ts";
import { isReferenceTo } from "../../config/references.ts";
import { textAt } from "../../config/scan.ts";
import { memo } from "../../support/memo.ts";
import type { Call } from "../../syntax/ast.ts";
import { allAttributes, literalString, unwrap, walk } from "../../syntax/walk.ts";
import type { Declaration } from "./declarations.ts";

const FILE_FUNCTION = /^(core::)?(file|template)/;
const FILE_CALL = /(file\w*|templatestring)\s*\(/;

const callsByDeclaration = new WeakMap<Declaration, Call[]>();

function fileCallsIn(declaration: Declaration): readonly Call[] {
  return memo(callsByDeclaration, declaration, () => {
    if (!FILE_CALL.test(declaration.text)) return [];
    const calls: Call[] = [];
    for (const { value } of allAttributes(declaration.block)) {
      walk(value, (node) => {
        if (node.kind === "call" && FILE_FUNCTION.test(node.name)) calls.push(node);
      });
    }
    return calls;
  });
}

export function readsFiles(declaration: Declaration): boolean {
  return fileCallsIn(declaration).length > 0;
}

export function mayRead(
  declaration: Declaration,
  module: Module,
  paths: readonly string[],
): boolean {
  return fileCallsIn(declaration).some((call) => {
    const ending = endingOf(call);
    if (ending !== "" && paths.some((path) => path.endsWith(ending))) return true;
    // A path that is not written here is not taken for that of a configuration file.
    if (paths.every((path) => isConfigFile(path) || isVariableFile(path))) return false;
    return ending === "" || mayReadInTemplate(call, module);
  });
}

/** How the name of each file that a call reads ends. It is empty if that is computed. */
function endingOf({ name, args }: Call): string {
  const argument = name.endsWith("fileset") ? args[1] : args[0];
  const path = argument && unwrap(argument);
  const written = literalString(path?.kind === "template" ? path.parts.at(-1) : path) ?? "";
  return written.split(/[/*?\]}\\]/).at(-1) ?? "";
}

/** A template may read other files in turn, unless we can see that it does not. */
function mayReadInTemplate({ name, args: [argument] }: Call, module: Module): boolean {
  if (!name.includes("template")) return false;
  const [start, rest, ...others] = argument?.kind === "template" ? argument.parts : [];
  const written = literalString(rest);
  const isInModule = start && isReferenceTo(start, "path.module") && others.length === 0;
  if (!isInModule || written === undefined) return true;
  const path = resolvePath(module.folder, posix.join(".", written));
  return path === undefined || FILE_CALL.test(textAt(module.revision, path));
}
