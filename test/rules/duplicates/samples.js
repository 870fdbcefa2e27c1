// Pieces of configuration that the tests in this folder share.
export const ERROR = "# want: duplicate-key/error";
export const WARNING = "# want: duplicate-key/warning";
export const local = (expression, rest = "") => `\
locals {
  a = ${expression}
}
${rest}`;
export const decoding = (name, text, decode = "yamldecode") => ({
  "main.tf": local(`${decode}(file("\${path.module}/${name}"))`),
  [name]: text,
});
export const FEEDS = `\
resource "null_resource" "b" {
  for_each = local.a
}`;
