variable "names" {
  type = list(string)
}

resource "terraform_data" "name" {
  for_each = { for name in var.names : name => name }
}

resource "terraform_data" "switched_off" {
  for_each = toset(["a", "a"])
}

locals {
  lowered = {
    size = 1
    size = 2
  }
}
