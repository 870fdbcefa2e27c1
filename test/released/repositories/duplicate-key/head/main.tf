variable "sizes" {
  type = map(string)
}

locals {
  owners = {
    search  = "platform"
    billing = "finance"
    search  = "discovery"
  }
  limits = yamldecode(file("${path.module}/limits.yaml"))
}

resource "terraform_data" "service" {
  for_each = local.owners
  input    = [each.value, local.limits, var.sizes]
}
