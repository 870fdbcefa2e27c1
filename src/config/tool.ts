// Chooses the release of Terraform or OpenTofu whose behaviour a root is checked against.
import { UserError } from "../source/errors.ts";
import { memo } from "../support/memo.ts";
import { newest, satisfies } from "../support/versions.ts";
import { printable } from "../support/wording.ts";
import type { ConfigFile } from "./module.ts";

export type ToolName = "terraform" | "opentofu";

export interface ToolChoice {
  readonly name: ToolName;
  readonly version?: string;
}

/** The behaviours in which releases differ. */
export interface Tool {
  readonly name: ToolName;
  readonly command: "terraform" | "tofu";
  /** Unknowns can be not null and have a prefix or bounds. */
  readonly refines: boolean;
  readonly shortCircuits: boolean;
  /** A sensitive branch marks a conditional's result even when it is not chosen. */
  readonly marksBothBranches: boolean;
  readonly refusesEmptySetOfNonStrings: boolean;
  /** It refuses a key in brackets that the type of an unknown object lacks. */
  readonly checksKeysOfUnknownObjects: boolean;
  /** Its validation gives unknowns the types that are modelled here. Older releases give fewer. */
  readonly hasModelledValidation: boolean;
  /** In validation, a resource that is not repeated has the type of its schema. */
  readonly typesResourcesInValidation: boolean;
  readonly hasExclude: boolean;
  readonly hasMovedBlocks: boolean;
  /** It is 0.11 or older, whose language is not the one that is modelled here. */
  readonly isLegacy: boolean;
}

const NEWEST_MINOR: Record<ToolName, number> = { terraform: 15, opentofu: 11 };

/** Reads `terraform`, `opentofu@1.9` and the like. */
export function parseToolChoice(text: string): ToolChoice {
  const [, name, version] =
    /^(terraform|opentofu|tofu)(?:@(\d+\.\d+(?:\.\d+)?))?$/.exec(text) ?? [];
  if (!name)
    throw new UserError(
      `unknown tool "${printable(text)}": use terraform or opentofu, ` +
        "with an optional version such as opentofu@1.9",
    );
  return { name: name === "terraform" ? name : "opentofu", version };
}

const releases = new Map<string, string | undefined>();

/** The newest release that the constraints allow, unless a version was chosen. */
export function toolFor({ name, version }: ToolChoice, constraints: readonly string[]): Tool {
  const constraint = [...new Set(constraints)].join(",");
  const release =
    version ?? memo(releases, `${name} ${constraint}`, () => newestAllowed(name, constraint));
  /** Whether the release has a behaviour, given the first version of each tool that has it. */
  const since = (terraform: string | undefined, opentofu: string | undefined): boolean => {
    const first = name === "terraform" ? terraform : opentofu;
    return first !== undefined && (release === undefined || satisfies(release, `>= ${first}`));
  };
  return {
    name,
    command: name === "terraform" ? name : "tofu",
    refines: since("1.6", "0"),
    shortCircuits: since("1.12", "1.10"),
    marksBothBranches: since("1.10", "1.11"),
    refusesEmptySetOfNonStrings: since(undefined, "1.11"),
    checksKeysOfUnknownObjects: since("1.13", undefined),
    hasModelledValidation: since("1.3", "0"),
    typesResourcesInValidation: since("1.15", undefined),
    hasExclude: since(undefined, "1.9"),
    hasMovedBlocks: since("1.1", "0"),
    isLegacy: !since("0.12", "0"),
  };
}

/** Terraform 0.11 has its own parser, so what today's refuses is only unread, not wrong. */
export function asReadBy(tool: Tool, file: ConfigFile): ConfigFile {
  if (!tool.isLegacy || file.problem?.kind !== "syntax") return file;
  const message = "it is written for Terraform 0.11, whose syntax planahead reads only in part";
  return { ...file, problem: { kind: "skipped", span: file.problem.span, message } };
}

/** Undefined if the constraint sets no upper bound, or no release meets it. */
function newestAllowed(name: ToolName, constraint: string): string | undefined {
  if (!/[<~]|(^|,)\s*[=v\d]/.test(constraint)) return undefined;
  const minors = Array.from({ length: NEWEST_MINOR[name] + 1 }, (_, minor) => [
    `0.${minor}.99`,
    `1.${minor}.0`,
    `1.${minor}.99`,
  ]);
  return newest([...minors.flat(), ...(constraint.match(/\d+\.\d+\.\d+/g) ?? [])], constraint);
}
