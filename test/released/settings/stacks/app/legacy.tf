locals {
  ignored_file = {
    size = 1
    size = 2
  }
}
