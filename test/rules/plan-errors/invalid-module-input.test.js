import { wantTests } from "../../helpers.js";

wantTests([
  [
    "a default must fit its type, whether or not the variable is set",
    {
      "main.tf": `
variable "unset" { # want: invalid-module-input/error
  type    = number
  default = "many"
}
variable "set" { # want: invalid-module-input/error
  type    = map(string)
  default = []
}
variable "fitting" {
  type    = list(object({ port = number, zone = optional(string, "a") }))
  default = [{ port = -1 }]
}
module "first" {
  source = "./m"
  names  = ["a"]
}
module "second" {
  source = "./m"
  count  = 0
}
`,
      "terraform.tfvars": "set = {}\n",
      "m/main.tf": `
variable "names" { # want: invalid-module-input/error
  type    = list(string)
  default = ""
}
`,
    },
  ],
  [
    "a misspelt argument is one fault, and a missing one another",
    {
      "main.tf": `
module "slip" {
  source = "./m"
  nme    = "a" # want: invalid-module-input/error
}
module "bare" { # want: invalid-module-input/error
  source = "./m"
}
`,
      "m/main.tf": `
variable "name" {
  type = string
}
variable "ports" {
  type    = map(object({ number = number }))
  default = {}
}
`,
    },
  ],
  [
    "a value that cannot be converted, and one that may be",
    {
      "main.tf": `
resource "aws_vpc" "main" {}
module "wrong" {
  source = "./m"
  name   = aws_vpc.main # want: invalid-module-input/error
  ports  = { web = { port = 80 } } # want: invalid-module-input/error
}
module "unsure" {
  source = "./m"
  name   = aws_vpc.main.anything
  ports  = { web = aws_vpc.main }
}
`,
      "m/main.tf": `
variable "name" {
  type = string
}
variable "ports" {
  type    = map(object({ number = number }))
  default = {}
}
`,
    },
  ],
  [
    "a variable file's value is converted too",
    {
      "main.tf": `
variable "name" {
  type = string
}
variable "ports" {
  type    = map(object({ number = number }))
  default = {}
}
`,
      "terraform.tfvars": `name = ["a"] # want: invalid-module-input/error
`,
    },
  ],
]);
