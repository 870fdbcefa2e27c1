names = ["a", "a"]
