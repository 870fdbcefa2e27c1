sizes = {
  search = "small"
  search = "large"
}
