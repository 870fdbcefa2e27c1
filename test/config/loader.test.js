import { expect, test } from "vitest";
import { FileReader } from "../../src/config/file-reader.ts";
import { Loader } from "../../src/config/loader.ts";
import { revisionWith } from "../source/repositories.js";

/** Every remote source leads to one package, whose address is the source that was asked for. */
function load(files) {
  const revision = revisionWith({ "main.tf": "", "parts/dns/main.tf": "" });
  const locateRemote = async ({ source }) => ({ revision, folder: ".", address: source });
  return new Loader(new FileReader(revisionWith(files)), { locateRemote }).configuration("app");
}

const lockedTo = (host) => `provider "${host}/hashicorp/null" {\n  version = "3.2.4"\n}\n`;
const call = (name, source) => `module "${name}" {\n  source = "${source}"\n}\n`;

test.each([
  ["opentofu", { "app/.terraform.lock.hcl": lockedTo("registry.opentofu.org") }],
  ["opentofu", { ".opentofu-version": "1.10.0\n" }],
  ["terraform", { "app/.terraform.lock.hcl": lockedTo("registry.terraform.io") }],
])("the tool is %s with %j", async (name, files) => {
  expect((await load({ "app/main.tf": "", ...files })).tool.name).toBe(name);
});

test.each([
  [
    "init",
    { "app/main.tf": call("all", "a/b/c") + call("m", "./.terraform/modules/all/parts/dns") },
    "a/b/c",
  ],
  [
    "a Terrafile",
    {
      "app/main.tf": call("m", "../vendor/modules/net/parts/dns"),
      Terrafile: "net:\n  source: https://127.0.0.1/net.git\n  version: v1\n",
    },
    "git::https://127.0.0.1/net.git?ref=v1",
  ],
])("a folder that %s would make is read from its package", async (_, files, remote) => {
  const { root, targets } = await load(files);
  expect(targets.get(root.calls.get("m"))).toMatchObject({ remote, folder: "parts/dns" });
});
