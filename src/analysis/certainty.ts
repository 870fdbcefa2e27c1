/**
 * Lowers each finding that is less certain than its rule took it to be. A pipeline can set any root
 * variable, and a workspace that was inferred may not exist.
 */
import { isMeantToBeCalled } from "../config/module-purpose.ts";
import { upstreamOf } from "../eval/dependencies.ts";
import type { OpaqueInputs } from "../eval/plan.ts";
import { assignmentOf } from "../eval/root-inputs.ts";
import { isBlank } from "../eval/variable.ts";
import { rankOf, type Severity } from "../findings/finding.ts";
import { ruleWithId } from "../rules/index.ts";
import type { RuleFinding } from "../rules/rule.ts";
import { contains } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { code, listed } from "../support/wording.ts";
import type { Attribute } from "../syntax/ast.ts";
import { attributeNamed } from "../syntax/walk.ts";
import { inputsOf } from "./placement.ts";
import type { Planner } from "./planner.ts";

/** Runs a check again with some defaults opaque, on the plan that suits this severity. */
export type Recheck = (opaqueInputs: OpaqueInputs, severity: Severity) => RuleFinding[];

/** The `default` of each root variable that the deployment leaves unset, by the variable's name. */
type Defaults = ReadonlyMap<string, Attribute>;

const MOST_UPSTREAM = 2000;

export const siteOf = ({ rule, scope, span }: RuleFinding): string =>
  `${rule} ${scope?.path ?? ""} ${span.file.path} ${span.start}`;

export function mostSevereBySite(findings: readonly RuleFinding[]): Map<string, RuleFinding> {
  const mildestFirst = findings.toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity));
  return new Map(mildestFirst.map((finding) => [siteOf(finding), finding]));
}

function lowered(finding: RuleFinding, severity: Severity, reason: string): RuleFinding {
  return { ...finding, severity, explanation: `${finding.explanation} ${reason}` };
}

export function withCertainty(
  findings: readonly RuleFinding[],
  planner: Planner,
  recheck: Recheck,
): RuleFinding[] {
  if (findings.every(({ severity }) => severity === "notice")) return [...findings];
  const doubts = new Doubts(planner, recheck);
  return findings
    .map((finding) => doubts.forLanguage(finding))
    .map((finding) => doubts.forDefaults(finding))
    .map((finding) => doubts.forWorkspace(finding))
    .map((finding) => doubts.forInferredFiles(finding))
    .map((finding) => doubts.forLayer(finding))
    .map((finding) => doubts.forUnusedModule(finding));
}

class Doubts {
  readonly #defaults = new Map<string, Attribute>();
  /** A variable with no default is left unset, so the deployment's values come from elsewhere. */
  readonly #lacksInputs: boolean = false;
  readonly #rechecked = new Map<string, Map<string, RuleFinding>>();

  constructor(
    private readonly planner: Planner,
    private readonly recheck: Recheck,
  ) {
    const { configuration, deployment } = planner;
    for (const [name, block] of configuration.root.variables) {
      if (assignmentOf(deployment, name) !== undefined) continue;
      const written = attributeNamed(block, "default");
      if (written) this.#defaults.set(name, written);
      else this.#lacksInputs = true;
    }
  }

  /** Whether a finding stays as severe when these are opaque. */
  #holdsWithout(opaque: OpaqueInputs, finding: RuleFinding): boolean {
    const { severity } = finding;
    const again = memo(this.#rechecked, `${opaque} ${severity}`, () =>
      mostSevereBySite(this.recheck(opaque, severity)),
    ).get(siteOf(finding));
    return again !== undefined && rankOf(again.severity) <= rankOf(severity);
  }

  /** Only what depends on state fails in Terraform 0.11 as it does today. */
  forLanguage(finding: RuleFinding): RuleFinding {
    if (!this.planner.configuration.tool.isLegacy || finding.severity !== "error") return finding;
    if (ruleWithId(finding.rule)?.dependsOnState) return finding;
    return lowered(finding, "notice", "This code is for Terraform 0.11, which may accept it.");
  }

  forUnusedModule(finding: RuleFinding): RuleFinding {
    if (finding.severity !== "error" || !this.planner.deployment.isUnusedModule) return finding;
    const reason =
      `Nothing in this repository calls ${code(this.planner.deployment.root)}, ` +
      "so no plan here fails yet.";
    return lowered(finding, "warning", reason);
  }

  forInferredFiles(finding: RuleFinding): RuleFinding {
    const { inferredFiles = [] } = this.planner.deployment;
    if (finding.severity !== "error" || inferredFiles.length === 0) return finding;
    if (this.#holdsWithout("variables", finding)) return finding;
    const files = listed(inferredFiles.map((path) => code(path)));
    const reason =
      `This assumes that an environment variable chooses ${files}, ` +
      "as the unit's path suggests.";
    return lowered(finding, "warning", reason);
  }

  forLayer(finding: RuleFinding): RuleFinding {
    const { name, mayBeOnlyLayer } = this.planner.deployment;
    if (finding.severity !== "error" || !mayBeOnlyLayer) return finding;
    if (this.#holdsWithout("variables", finding)) return finding;
    const reason = `This assumes that ${code(name)} is planned without the files that override it.`;
    return lowered(finding, "warning", reason);
  }

  forWorkspace(finding: RuleFinding): RuleFinding {
    const { workspace } = this.planner.deployment;
    const isInferred = workspace !== undefined && workspace.evidence !== "stated";
    if (finding.severity !== "error" || !isInferred) return finding;
    if (this.#holdsWithout("workspace", finding)) return finding;
    const reason = "This rests on a workspace that is inferred from the code, and may not exist.";
    return lowered(finding, "warning", reason);
  }

  #whySetElsewhere(finding: RuleFinding): string | undefined {
    const { configuration } = this.planner;
    if (this.#lacksInputs)
      return "The root has required variables that nothing here sets, so its values come from elsewhere.";
    // A module that reads from a blank, or refuses it, needs that input. Other faults of a default
    // reach its callers.
    const needsInput = finding.rule === "invalid-index" || validatedInput(finding) !== undefined;
    if (!needsInput) return undefined;
    const isAnySet = this.#defaults.size < configuration.root.variables.size;
    if (isAnySet || !isMeantToBeCalled(configuration.root)) return undefined;
    return "The module is written to be called, so its values come from its callers.";
  }

  forDefaults(finding: RuleFinding): RuleFinding {
    if (finding.severity === "notice" || this.#defaults.size === 0) return finding;
    const behind = defaultsBehind(finding, this.#defaults);
    if (finding.severity === "warning" && behind.size === 0) return finding;
    if (this.#holdsWithout("defaults", finding)) return finding;

    const root = finding.scope?.plan.root;
    const blanks = [...behind].filter(([, { value }]) => root && isBlank(root.inspect(value)));
    const elsewhere = blanks.length > 0 ? this.#whySetElsewhere(finding) : undefined;
    if (elsewhere !== undefined && !this.#holdsWithout("blankDefaults", finding)) {
      const reason = `This needs the blank default of ${named(blanks)}. ${elsewhere}`;
      return lowered(finding, "notice", reason);
    }
    const subject = behind.size > 0 ? named([...behind]) : "a root variable";
    const reason = `This rests on the default of ${subject}; a pipeline that sets it may not fail.`;
    return lowered(finding, "warning", reason);
  }
}

function named(defaults: readonly (readonly [string, Attribute])[]): string {
  return listed(defaults.map(([name]) => code(`var.${name}`)));
}

/** The name of the root variable whose `validation` is false, if the finding is about one. */
function validatedInput({ rule, scope, block }: RuleFinding): string | undefined {
  if (rule !== "failed-condition" || scope?.caller || block?.type !== "variable") return undefined;
  return block.labels[0];
}

/** The defaults that a finding refuses or traces or, failing that, that its value is made from. */
function defaultsBehind(finding: RuleFinding, defaults: Defaults): Defaults {
  const spans = [finding.span, ...finding.trace.map(({ span }) => span)];
  const validated = validatedInput(finding);
  const traced = [...defaults].filter(
    ([name, it]) => name === validated || spans.some((span) => contains(it, span)),
  );
  if (traced.length > 0) return new Map(traced);

  const names = new Map([...defaults].map(([name, attribute]) => [attribute, name]));
  const behind = new Map<string, Attribute>();
  let visited = 0;
  for (const [start, attributes] of inputsOf(finding)) {
    for (const { attribute } of upstreamOf(start, attributes)) {
      const name = names.get(attribute);
      if (name !== undefined) behind.set(name, attribute);
      if (++visited > MOST_UPSTREAM) return behind;
    }
  }
  return behind;
}
