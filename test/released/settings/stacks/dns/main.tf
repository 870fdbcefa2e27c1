variable "names" {
  type = list(string)
}

resource "terraform_data" "name" {
  for_each = { for name in var.names : name => name }
}
