variable "regions" {
  type = set(string)

  validation {
    condition     = length(var.regions) == length(distinct(var.regions))
    error_message = "Name each region once."
  }
}
