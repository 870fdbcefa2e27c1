variable "members" {
  type = list(object({ team = string, login = string }))
}

resource "terraform_data" "member" {
  for_each = { for member in var.members : member.login => member }
  input    = each.value.team
}
