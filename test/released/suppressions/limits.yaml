# planahead-ignore: duplicate-key -- exported
suppressed:
  cpu: 1
  cpu: 2
reported:
  cpu: 1
  cpu: 2
