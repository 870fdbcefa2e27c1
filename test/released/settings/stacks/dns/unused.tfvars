names = ["c", "c"]
