// Applies and plans many repositories at once: each deployment is a module call of one real root.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeConfiguration } from "../differential/configurations.js";
import { runner } from "../differential/real-plans.js";

export const writeFiles = (top, files) => writeConfiguration(top, { files });

export const callName = (repository, { root, varFile = "" }) =>
  `${repository.name}_${root}_${varFile.replace(".tfvars", "")}`;

const ACTIONS = { create: "created", update: "updated", delete: "destroyed" };

/** What a plan does to one instance, in the words of a fix's effect. */
function actionsOf({ previous_address: moved, change: { actions } }) {
  const action = actions.length > 1 ? "replaced" : ACTIONS[actions[0]];
  return [moved && "moved", action].filter(Boolean);
}

export class RealState {
  constructor(binary, top) {
    const run = runner(binary, top);
    this.top = top;
    this.run = (...args) => {
      const { status, stdout, stderr } = run(...args);
      if (status !== 0) throw new Error(`${binary} ${args[0]} failed:\n${stderr}`);
      return stdout;
    };
  }

  /** Each of `versions` is a `{ repository, files }`. */
  apply(versions) {
    this.#write(versions);
    this.run("apply", "-auto-approve", "-no-color", "-lock=false", "-backup=-");
  }

  /** Gives the changes of each deployment by its `callName`, as `{ action, address }`. */
  plan(versions) {
    this.#write(versions);
    this.run("plan", "-no-color", "-lock=false", "-refresh=false", "-out=plan");
    const changes = new Map();
    for (const change of JSON.parse(this.run("show", "-json", "plan")).resource_changes) {
      const [, call, address] = /^module\.(\w+)\.(.*)/.exec(change.address);
      const own = actionsOf(change).map((action) => ({ action, address }));
      changes.set(call, [...(changes.get(call) ?? []), ...own]);
    }
    return changes;
  }

  /** A variable file's text serves as the arguments of the call. */
  #write(versions) {
    const calls = versions.flatMap(({ repository, files }) => {
      writeFiles(join(this.top, repository.name), files);
      return repository.deployments.map((deployment) => {
        const { root, varFile } = deployment;
        const source = `source = "./${repository.name}/${root}"`;
        const values = varFile ? files[`${root}/${varFile}`] : "";
        return `module "${callName(repository, deployment)}" {\n${source}\n${values}}\n`;
      });
    });
    writeFileSync(join(this.top, "main.tf"), calls.join(""));
    rmSync(join(this.top, ".terraform"), { recursive: true, force: true });
    this.run("get", "-no-color");
  }
}
