// Tells a file that is missing from one that is only made, or supplied, before the plan.
import { posix } from "node:path";
import { isWithin } from "../../config/file-names.ts";
import type { Configuration } from "../../config/loader.ts";
import { isIgnored } from "../../config/ignored-files.ts";
import type { Module, Resource } from "../../config/module.ts";
import { isMeantToBeCalled } from "../../config/module-purpose.ts";
import { mentions } from "../../config/references.ts";
import { textOf } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Block, Call } from "../../syntax/ast.ts";
import type { Scope } from "../scope.ts";
import { locateFile, type FilePlace } from "./file-paths.ts";
import { isNamedByPipeline } from "./pipeline-files.ts";

const BUILT_FILE = /\.(zip|jar|war|whl|tar|t?gz|bz2|xz|exe|wasm|bin)$|[.-](generated|rendered)\./i;
const BUILD_FOLDER =
  /(^|\/)[._]?(dist|builds?|target|out|outputs?|bin|artifacts?|generated|rendered|node_modules|vendor|tmp|temp|cache|terraform\.d)\//i;
const CREDENTIAL =
  /\.(pem|key|pub|crt|cer|pfx|p12|jks|env|lic)$|(^|\/)(id_\w+|\.ssh\/.*|kubeconfig[^/]*)$|(credential|secret|account|token|key)[^/]*\.(json|txt|ya?ml)$/i;
const SAMPLE_WORD = /[._-](example|sample|template|dist|enc|encrypted|gpg|age)(?=\.|$)/i;

/** The argument that names the file which a resource writes, by its type. */
const WRITTEN_PATH = new Map([
  ["local_file", "filename"],
  ["local_sensitive_file", "filename"],
  ["archive_file", "output_path"],
]);

/** Whether a file that the revision lacks may well be there when the plan runs. */
export function mayBeSupplied(place: FilePlace, scope: Scope): boolean {
  const { revision, remote, path } = place;
  if (remote !== undefined || isMadeByOtherTool(path, scope)) return true;
  const { folder } = scope.plan.root.module;
  const name = posix.basename(path);
  const fromRoot = posix.relative(`/${folder}`, `/${path}`);
  return (
    BUILT_FILE.test(fromRoot) ||
    BUILD_FOLDER.test(fromRoot) ||
    CREDENTIAL.test(fromRoot) ||
    hasSample(place) ||
    mayBeInOtherCheckout(place, folder) ||
    revision.omissions().some((omission) => isWithin(path, omission.path)) ||
    isIgnored(revision, path) ||
    (!name.includes("*") && isNamedByPipeline(name, revision, folder)) ||
    isWrittenByConfiguration(path, scope)
  );
}

/** A tool's hooks work in the root's folder, and not in that of a module which the root calls. */
function isMadeByOtherTool(path: string, { plan, module }: Scope): boolean {
  const isModulesOwn = isWithin(path, module.folder) && !isWithin(path, plan.root.module.folder);
  return plan.inputs.deployment.mayMakeFiles === true && !isModulesOwn;
}

/** A published module is planned from its caller's folder, where a bare path then leads. */
export function mayBeCallersFile(call: Call, { plan }: Scope): boolean {
  return !mentions(call, "path.module") && isMeantToBeCalled(plan.root.module);
}

/** A pipeline may clone another repository into a folder at the top, which this one then lacks. */
function mayBeInOtherCheckout({ revision, path }: FilePlace, root: string): boolean {
  const [top, ...below] = path.split("/");
  // One missing folder is more likely a slip than a whole tree is.
  if (below.length < 2 || isWithin(path, root)) return false;
  return !revision.list(".").some(({ name }) => name === top);
}

/** A `settings.example.yaml` asks each user to make a `settings.yaml`. */
function hasSample({ revision, path }: FilePlace): boolean {
  const wanted = posix.basename(path);
  return revision
    .list(posix.dirname(path))
    .some(({ name }) => name !== wanted && name.replace(SAMPLE_WORD, "") === wanted);
}

const writersByConfiguration = new WeakMap<Configuration, readonly string[]>();

function isWrittenByConfiguration(path: string, scope: Scope): boolean {
  const name = posix.basename(path);
  const { configuration } = scope.plan.inputs;
  const writers = memo(writersByConfiguration, configuration, () =>
    configuration.modules.flatMap(writingBlocks).map(textOf),
  );
  if (writers.some((text) => text.includes(name))) return true;
  return scope.withCallers.some((outer) =>
    [...outer.module.resources.values()].some((resource) => mayWrite(resource, outer, path)),
  );
}

/** The blocks that write a file or run a program. */
function writingBlocks({ resources }: Module): Block[] {
  return [...resources.values()].flatMap((resource) =>
    pathArgumentOf(resource) || resource.type === "external"
      ? resource.block
      : resource.block.blocks.filter(({ type }) => type === "provisioner"),
  );
}

function pathArgumentOf({ mode, type }: Resource): string | undefined {
  return mode === "data" && type !== "archive_file" ? undefined : WRITTEN_PATH.get(type);
}

function mayWrite(resource: Resource, scope: Scope, path: string): boolean {
  const argument = pathArgumentOf(resource);
  if (argument === undefined) return false;
  return scope.instancesOf(resource).some(({ body }) => {
    const written = body.argument(argument);
    return written?.kind !== "string" || locateFile(written.value, scope)?.path === path;
  });
}
