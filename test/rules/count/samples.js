// Pieces of configuration that the tests in this folder share.
const LISTS = `\
locals {
  two = ["a", "b"]
  three = ["x", "y", "z"]
  zones = ["1", "2", "3"]
}
resource "terraform_data" "source" {}
`;
export const counted = (count, input, want = "") =>
  `\
${LISTS}resource "terraform_data" "a" {
  count = ${count}
  input = ${input}${want && ` # want: count-index-mismatch/${want}`}
}
`;
