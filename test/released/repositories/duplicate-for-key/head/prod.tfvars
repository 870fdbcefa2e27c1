members = [
  { team = "web", login = "deploy" },
  { team = "data", login = "deploy" },
]
