// The table of Terragrunt's functions. Nothing is ever run, and no environment is read.
import { satisfies } from "../../support/versions.ts";
import { textOf } from "../../value/functions/arguments.ts";
import { callFunction, type FunctionSpec } from "../../value/functions/call.ts";
import { opaque } from "../../value/opaque.ts";
import { ANY, BOOL, listOf, STRING, type Type } from "../../value/type.ts";
import { bool, list, object, string } from "../../value/value.ts";
import { merged } from "../written-values.ts";
import { Config, type ConfigPlace } from "./config.ts";
import type { Evaluation } from "./evaluation.ts";
import type { FileSurroundings } from "./file-scope.ts";
import type { FunctionSite, TerragruntFunctions } from "./function-site.ts";
import { namesIn } from "./names.ts";
import { PATH_FUNCTIONS } from "./path-functions.ts";
import { READING_FUNCTIONS } from "./reading-functions.ts";

type TerragruntFunction = FunctionSpec<FunctionSite>;

/** A function whose result comes from outside the repository, and is equal for equal arguments. */
const external = (returns: Type): TerragruntFunction => ({
  params: [],
  variadic: { type: ANY, nullable: true },
  returns,
});

/** A function that may give another result at each call. Terragrunt calls it before the plan. */
const impure: TerragruntFunction = {
  ...external(STRING),
  run: (_, { node, config }) => {
    config.evaluation.current.dependsOnUnit = true;
    return opaque(STRING, `${node.name}() at ${node.file.path} ${node.start}`);
  },
};

const commands = (names: string): TerragruntFunction => ({
  params: [],
  returns: listOf(STRING),
  run: () =>
    list(
      STRING,
      names.split(" ").map((name) => string(name)),
    ),
});

const OTHER_FUNCTIONS: TerragruntFunctions = {
  get_env: external(STRING),
  run_cmd: external(STRING),
  get_platform: external(STRING),
  get_working_dir: external(STRING),
  get_terraform_command: external(STRING),
  get_terraform_cli_args: external(listOf(STRING)),
  get_terragrunt_source_cli_flag: external(STRING),
  get_default_retryable_errors: external(listOf(STRING)),
  get_aws_account_id: external(STRING),
  get_aws_account_alias: external(STRING),
  get_aws_caller_identity_arn: external(STRING),
  get_aws_caller_identity_user_id: external(STRING),
  timestamp: impure,
  uuid: impure,
  bcrypt: impure,
  get_terraform_commands_that_need_vars: commands("apply console destroy import plan push refresh"),
  get_terraform_commands_that_need_input: commands("apply import init plan refresh"),
  get_terraform_commands_that_need_parallelism: commands("apply plan destroy"),
  get_terraform_commands_that_need_locking: commands(
    "apply destroy import plan refresh taint untaint",
  ),
  constraint_check: {
    params: [{ type: STRING }, { type: STRING }],
    returns: BOOL,
    run: ([version, constraint]) => bool(satisfies(textOf(version), textOf(constraint))),
  },
  deep_merge: {
    params: [],
    variadic: { type: ANY, nullable: true, takes: "shape" },
    returns: ANY,
    run: (maps) =>
      maps
        .filter(({ kind }) => kind !== "null")
        .reduce((earlier, later) => merged(earlier, later, "appendLists"), object(new Map())),
  },
};

const FUNCTIONS = new Map(
  Object.entries({ ...PATH_FUNCTIONS, ...READING_FUNCTIONS, ...OTHER_FUNCTIONS }),
);

function surroundingsOf(config: Config): FileSurroundings {
  const open = (place: ConfigPlace): Config => openConfig(config.evaluation, place);
  return {
    names: (file) => namesIn(file, config),
    call: (args, site, file) => {
      const { name } = site.node;
      const spec = FUNCTIONS.get(name);
      return spec && callFunction(name, spec, args, { ...site, file, config, openConfig: open });
    },
  };
}

/** A configuration whose expressions can use Terragrunt's names and functions. */
export function openConfig(evaluation: Evaluation, place: ConfigPlace): Config {
  return new Config(evaluation, place, surroundingsOf).loadIncludes();
}
