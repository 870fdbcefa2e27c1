// What a plan is given from outside its configuration: a workspace and the root's variables.
import type { ConfigFile, ModulePlace } from "../config/module.ts";
import type { SourceFile, Span } from "../source/source-file.ts";
import type { Attribute, Expression } from "../syntax/ast.ts";
import type { Value } from "../value/value.ts";
import type { EvalEvent } from "./eval-event.ts";

export const WORKSPACE_NAMES: ReadonlySet<string> = new Set([
  "terraform.workspace",
  "tofu.workspace",
  "terraform.env",
]);
/** The name of the opaque value that stands for a workspace which we do not know. */
export const WORKSPACE_SYMBOL = "terraform.workspace";

/** A value that is given to a root variable. */
export type Assignment =
  /** An argument of a variable file. */
  | { readonly kind: "attribute"; readonly attribute: Attribute }
  /** Text as `-var` passes it, which is parsed only if the variable's type asks for that. */
  | { readonly kind: "text"; readonly text: SourceFile }
  /** A value that another tool passes in a variable file. */
  | ({ readonly kind: "value" } & WrittenValue)
  /** A value that another tool passes as text, in a `TF_VAR_` variable or with `-var`. */
  | ({ readonly kind: "environment" } & WrittenValue);

/** A value that another tool works out from its own files. */
export interface WrittenValue {
  readonly value: Value;
  readonly span: Span;
  /** The other places that it is worked out from, nearest first. */
  readonly sources?: () => readonly Span[];
}

/** The values from one source, such as a variable file. */
export interface VariableLayer {
  readonly assignments: ReadonlyMap<string, Assignment>;
  /** Part of it could not be read, so it may set any other variable too. */
  readonly isIncomplete?: boolean;
}

export interface Workspace {
  readonly name: string;
  /**
   * How we know of it. Settings or another tool's file have `stated` it. The others are inferred
   * from the code, which has `listed` it as a map's key or a file's name, or only `compared` with
   * it.
   */
  readonly evidence: "stated" | "listed" | "compared";
}

/** A JSON or YAML text that the configuration decodes. */
export interface DecodedData {
  readonly tree: Expression;
  readonly call: Span;
  /** What the text was made from. */
  readonly template: Span | undefined;
}

export interface RootInputs {
  /** What reports call the deployment. It is empty for a root's bare defaults. */
  readonly name: string;
  /** Without one, `terraform.workspace` is opaque. */
  readonly workspace?: Workspace;
  /** A later layer outranks an earlier one. */
  readonly layers: readonly VariableLayer[];
  /** The variable files, and other tools' files, that its values come from. */
  readonly inputFiles?: readonly ConfigFile[];
  /** Evaluates another tool's expressions again, so an observer sees how values are made. */
  readonly replay?: () => void;
  /** The JSON and YAML that its values come from, which is checked for repeated keys. */
  readonly decoded?: readonly DecodedData[];
  /** What was met while another tool's expressions were evaluated. */
  readonly events?: readonly EvalEvent[];
  /** A folder whose files are copied over the root module's before the plan. */
  readonly copiedFolder?: ModulePlace;
  /** The addresses that another tool declares in other roots, and would in this one too. */
  readonly declaredElsewhere?: ReadonlySet<string>;
  /** Another tool runs programs, or writes data files, before the plan. */
  readonly mayMakeFiles?: boolean;
}

/** What sets a variable. It is `unreadable` if a layer that could not be read may do so. */
export function assignmentOf(
  { layers }: RootInputs,
  name: string,
): Assignment | "unreadable" | undefined {
  const layer = layers.findLast((it) => it.assignments.has(name) || it.isIncomplete);
  return layer && (layer.assignments.get(name) ?? "unreadable");
}
