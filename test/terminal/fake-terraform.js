// Stands in for `terraform` and `tofu`, with the commands that `planahead index` runs. It installs from
// the folder in FAKE_MIRROR, which holds `NAMESPACE/NAME/VERSION.json` files of resource schemas.
import fs from "node:fs";
import path from "node:path";

const [chdir, command] = process.argv.slice(2);
const root = chdir.replace("-chdir=", "");
const { terraform } = JSON.parse(fs.readFileSync(path.join(root, "main.tf.json"), "utf8"));
const [{ source, version: wanted }] = Object.values(terraform.required_providers);
const releases = path.join(process.env.FAKE_MIRROR, ...source.split("/").slice(-2));
const installed = path.join(process.env.TF_DATA_DIR, "installed");

if (command === "init") {
  const files = fs.existsSync(releases) ? fs.readdirSync(releases).sort() : [];
  const file = files.findLast((name) => wanted === undefined || name === `${wanted}.json`);
  if (!file) {
    console.error("Error: Failed to query available provider packages");
    process.exit(1);
  }
  fs.mkdirSync(process.env.TF_DATA_DIR);
  fs.writeFileSync(installed, path.basename(file, ".json"));
} else {
  const release = fs.readFileSync(installed, "utf8");
  const schemas = JSON.parse(fs.readFileSync(path.join(releases, `${release}.json`), "utf8"));
  const answers = {
    version: { terraform_version: "1.15.0", provider_selections: { [source]: release } },
    providers: { provider_schemas: { [source]: { resource_schemas: schemas } } },
  };
  console.log(JSON.stringify(answers[command]));
}
