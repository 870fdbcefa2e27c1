// Tells whether the files that we have read are all that Terraform will see of a module.
import { memo } from "../support/memo.ts";
import type { Module } from "./module.ts";

/** Such as `main.tf.jinja` or `provider.tpl.tf.erb`, from which a tool or a person makes a file. */
const CONFIG_TEMPLATE =
  /\.(tf|tofu)\.(jinja2?|j2|te?mpl|tpl|tftpl|template|erb|mustache|hbs|in|example|sample|dist)$/;

const verdicts = new WeakMap<Module, boolean>();

/** Whether all its declarations are known, so that a name which it lacks is really missing. */
export function isWhollyRead(module: Module): boolean {
  return memo(verdicts, module, () => {
    const { files, folder, revision, remote } = module;
    if (files.some(({ problem }) => problem)) return false;
    if (revision.list(folder).some(({ name }) => CONFIG_TEMPLATE.test(name))) return false;
    return remote !== undefined || !revision.hasOmissionIn(folder);
  });
}
