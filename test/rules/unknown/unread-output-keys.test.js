import { wantTests } from "../../helpers.js";

const keyedBy = (output, want = "") => `\
module "unread" {
  source = "example.com/a/b/aws"
}
resource "null_resource" "b" {
  for_each = toset(module.unread.${output}) ${want}
}`;

wantTests([
  ["ids that a provider chooses", keyedBy("subnet_ids", "# want: unknown-for-each/notice")],
  ["ids that people choose", keyedBy("project_ids")],
]);
