/**
 * When a module cannot be read at the base, the head's version of it stands in. That is the usual
 * case after a version bump and `init`. Without it, each old finding in the module would seem new.
 */
import { isLocalSource, isWithin, resolvePath } from "../config/file-names.ts";
import type { Configuration } from "../config/loader.ts";
import { type Module, type ModuleCall, headerOf, stringAttribute } from "../config/module.ts";
import { identityOf, parseSource } from "../remote/module-source.ts";
import type { Note } from "../rules/rule.ts";
import { code } from "../support/wording.ts";

export class StandIns {
  /** They tell the user about each bump whose own effects could not be checked. */
  readonly notes: Note[] = [];

  constructor(private readonly head: Configuration) {}

  /** The module to use for a call at the base whose own module cannot be read. */
  find(caller: Module, call: ModuleCall): Module | undefined {
    const source = stringAttribute(call.block, "source");
    if (source === undefined) return undefined;
    if (!isLocalSource(source)) return this.#forRemoteCall(call, source);
    const folder = resolvePath(caller.folder, source);
    if (folder === undefined) return undefined;
    const isOmitted = caller.revision.omissions().some(({ path }) => isWithin(folder, path));
    return isOmitted
      ? this.#headCalls().find((it) => it.call.name === call.name)?.module
      : undefined;
  }

  #forRemoteCall(call: ModuleCall, source: string): Module | undefined {
    const wanted = withoutVersion(call, source);
    const candidates = this.#headCalls().filter(
      (it) => it.module.remote !== undefined && withoutVersion(it.call, it.source) === wanted,
    );
    const match = candidates.find((it) => it.call.name === call.name) ?? candidates[0];
    if (!match) return undefined;
    const isBumped = match.source !== source || versionOf(match.call) !== versionOf(call);
    if (isBumped) {
      this.notes.push({
        span: headerOf(match.call.block),
        note:
          `the version of ${code(call.address)} at the base was not read, ` +
          "so the new one stood in for it, " +
          "and what the bump itself brings about is not reported",
      });
    }
    return match.module;
  }

  #headCalls(): { call: ModuleCall; source: string; module: Module }[] {
    return [...this.head.targets].flatMap(([call, module]) => {
      const source = stringAttribute(call.block, "source");
      return typeof module === "string" || source === undefined ? [] : [{ call, source, module }];
    });
  }
}

function versionOf(call: ModuleCall): string | undefined {
  return stringAttribute(call.block, "version");
}

/** It is equal for calls of two versions of one module. */
function withoutVersion(call: ModuleCall, source: string): string {
  const { package: pack, folder } = parseSource(source);
  if (pack.kind === "registry") return `${identityOf(pack)}//${folder}`;
  if (pack.kind === "git") return `${identityOf({ ...pack, ref: undefined })}//${folder}`;
  // The version may be anywhere in an archive's address, so only the call's name can tell.
  return call.name;
}
