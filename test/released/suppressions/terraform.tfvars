sizes = {
  web = 1
  web = 2 # planahead-ignore: duplicate-key
}
