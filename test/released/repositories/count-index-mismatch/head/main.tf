locals {
  hosts = ["north", "south", "east"]
  ports = [8080, 8081]
}

resource "terraform_data" "listener" {
  count = length(local.hosts)
  input = "${local.hosts[count.index]}:${local.ports[count.index]}"
}
