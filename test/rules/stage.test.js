import { wantTests } from "../helpers.js";

const machine = (host, rest = "") => `\
resource "terraform_data" "address" {
  count = 0
}
resource "terraform_data" "machine" {
  count = 1
  connection {
    host = ${host}
  }
  ${rest}
}`;
const PROVISIONER = `\
provisioner "remote-exec" {
  inline = ["true"]
}`;
const INDEX = "terraform_data.address[count.index].id";
const LOOP = '{ for name in ["a", "a"] : name => name }.a';

wantTests([
  ["an index in a connection that nothing uses", machine(INDEX)],
  ["a loop in a connection that nothing uses", machine(LOOP)],
  [
    "an index that fails at apply",
    machine(`${INDEX} # want: count-index-mismatch/warning`, PROVISIONER),
  ],
]);
