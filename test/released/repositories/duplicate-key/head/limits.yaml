search: 10
billing: 20
search: 30
