version: 1

rules:
  duplicate-set-element: off
  duplicate-key: notice

ignore:
  - examples
  - "**/legacy.tf"

var-files:
  stacks/*:
    - dev.tfvars
    - [../common.tfvars, prod.tfvars]
  stacks/dns: []
