// Tells from its syntax whether a declaration may read a file with a function.
import { posix } from "node:path";
import { isConfigFile, isVariableFile } from "../../config/file-names.ts";
import { memo } from "../../support/memo.ts";
import type { Call } from "../../syntax/ast.ts";
import { allAttributes, literalString, unwrap, walk } from "../../syntax/walk.ts";
import type { Declaration } from "./declarations.ts";

const FILE_FUNCTION = /^(core::)?(file|template)/;
const RENDERING_FUNCTION = /^(core::)?template/;
const MENTION = /file|templatestring/;

const endingsByDeclaration = new WeakMap<Declaration, string[]>();

/** How the name of each file that it reads ends. An empty ending fits any name. */
function endingsReadBy(declaration: Declaration): readonly string[] {
  return memo(endingsByDeclaration, declaration, () => {
    if (!MENTION.test(declaration.text)) return [];
    const endings: string[] = [];
    for (const { value } of allAttributes(declaration.block)) {
      walk(value, (node) => {
        if (node.kind !== "call" || !FILE_FUNCTION.test(node.name)) return;
        endings.push(endingOf(node));
        // A template may read other files in turn.
        if (RENDERING_FUNCTION.test(node.name)) endings.push("");
      });
    }
    return endings;
  });
}

function endingOf({ name, args }: Call): string {
  const argument = name.endsWith("fileset") ? args[1] : args[0];
  const path = argument && unwrap(argument);
  const written = literalString(path?.kind === "template" ? path.parts.at(-1) : path) ?? "";
  return written.split(/[/*?\]}\\]/).at(-1) ?? "";
}

export function readsFiles(declaration: Declaration): boolean {
  return endingsReadBy(declaration).length > 0;
}

export function mayRead(declaration: Declaration, paths: readonly string[]): boolean {
  return endingsReadBy(declaration).some((ending) => paths.some((path) => fits(path, ending)));
}

function fits(path: string, ending: string): boolean {
  // It may be a link to a folder, or a `.gitignore`, which says what a pipeline supplies.
  if (posix.extname(path) === "") return true;
  // A path that is wholly computed is not taken for that of a configuration file.
  if (ending === "") return !isConfigFile(path) && !isVariableFile(path);
  return path.endsWith(ending);
}
