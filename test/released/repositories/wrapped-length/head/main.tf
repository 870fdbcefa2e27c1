variable "zones" {
  type = list(string)
}

resource "terraform_data" "zone" {
  count = length([var.zones])
  input = var.zones[count.index]
}
