import { wantTests } from "../../helpers.js";

wantTests([
  [
    "a refused value is reported where it is given, and hides what follows from it",
    {
      "main.tf": `
variable "size" {
  validation {
    condition     = contains(["s", "m"], var.size)
    error_message = "Use s or m."
  }
}
output "cores" {
  value = { s = 1, m = 2 }[var.size]
}
`,
      "terraform.tfvars": `size = "xl" # want: failed-condition/error
`,
    },
  ],
  [
    "a constant argument is validated even in a call with no instances",
    {
      "main.tf": `
module "off" {
  source = "./m"
  count  = 0
  port   = 0 # want: failed-condition/error
}
`,
      "m/main.tf": `
variable "port" {
  validation {
    condition     = var.port > 0
    error_message = "The port must be positive."
  }
}
`,
    },
  ],
  [
    "a false precondition keeps the body from being evaluated",
    `
locals {
  names = []
}
output "first" {
  value = local.names[0]
  precondition {
    condition     = length(local.names) > 0 # want: failed-condition/error
    error_message = "Give a name."
  }
}
`,
  ],
  [
    "an assertion, a built file and an ignored argument fail no condition",
    `
check "never" {
  assert {
    condition     = 1 > 2
    error_message = "It only warns."
  }
}
resource "aws_ebs_volume" "a" {
  size = 1
  lifecycle {
    ignore_changes = [size]
    precondition {
      condition     = fileexists("dist/app.js")
      error_message = "Build first."
    }
    postcondition {
      condition     = self.size > 1
      error_message = "It has grown."
    }
  }
}
`,
  ],
]);
