locals {
  ignored_folder = {
    size = 1
    size = 2
  }
}
