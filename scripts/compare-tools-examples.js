// One small pull request for each kind of fault. `files` is the sound base, and `edit` is the file,
// the text and its replacement that bring the fault in. `failsWith` names a variable file with
// which a plan on an empty state must fail, to show that a fault which the one plan misses is real.

const STAGES = {
  "dev.tfvars": 'stage = "dev"\n',
  "prod.tfvars": 'stage = "prod"\n',
  "variables.tf": `variable "stage" {
  type = string
}
`,
};

const KEY = `resource "terraform_data" "key" {}
`;
const ALIAS = `resource "terraform_data" "alias" {
  count = 1
}
`;
const COUNT_ON_KEY = 'count = terraform_data.key.id == "" ? 0 : 1';

export const EXAMPLES = [
  {
    fault: "A `count` on the id of a new resource",
    rule: "unknown-count",
    files: { "main.tf": ALIAS },
    edit: ["main.tf", "count = 1\n}\n", `${COUNT_ON_KEY}\n}\n${KEY}`],
  },
  {
    fault: "The same on an existing resource, which fails in the next new environment",
    rule: "unknown-count",
    files: { "main.tf": KEY + ALIAS },
    edit: ["main.tf", "count = 1", COUNT_ON_KEY],
    failsWith: "dev.tfvars",
  },
  {
    fault: "A map that lacks prod's key",
    rule: "invalid-index",
    files: {
      ...STAGES,
      "main.tf": `locals {
  sizes = { dev = 1, prod = 3 }
}

resource "terraform_data" "cluster" {
  input = local.sizes[var.stage]
}
`,
    },
    edit: ["main.tf", "prod = 3", "production = 3"],
    failsWith: "prod.tfvars",
  },
  {
    fault: "A value in `prod.tfvars` that a `validation` refuses",
    rule: "failed-condition",
    files: {
      ...STAGES,
      "variables.tf": `variable "stage" {
  type = string

  validation {
    condition     = contains(["dev", "prod"], var.stage)
    error_message = "There is no such stage."
  }
}
`,
      "main.tf": `resource "terraform_data" "cluster" {
  input = var.stage
}
`,
    },
    edit: ["prod.tfvars", '"prod"', '"live"'],
    failsWith: "prod.tfvars",
  },
  {
    fault: "A key written twice in a `.tf` file",
    rule: "duplicate-key",
    files: {
      "main.tf": `resource "terraform_data" "paths" {
  input = { ops = "/staff/", build = "/robots/" }
}
`,
    },
    edit: ["main.tf", '"/robots/"', '"/robots/", ops = "/guests/"'],
  },
  {
    fault: "A key written twice in a YAML file",
    rule: "duplicate-key",
    files: {
      "paths.yaml": "ops: /staff/\nbuild: /robots/\n",
      "main.tf": `resource "terraform_data" "paths" {
  input = yamldecode(file("paths.yaml"))
}
`,
    },
    edit: ["paths.yaml", "/robots/\n", "/robots/\nops: /guests/\n"],
  },
  {
    fault: "Two IAM roles of one name",
    rule: "duplicate-identity",
    usesAws: true,
    files: {
      "main.tf": `resource "aws_iam_role" "deploy" {
  for_each           = { search = "deploy-search" }
  name               = each.value
  assume_role_policy = "{}"
}
`,
    },
    edit: ["main.tf", '"deploy-search"', '"deploy-search", payments = "deploy-search"'],
  },
  {
    fault: "A queue renamed without a `moved` block",
    rule: "missing-moved",
    usesAws: true,
    files: {
      "main.tf": `resource "aws_sqs_queue" "queue" {
  name = "orders"
}
`,
    },
    edit: ["main.tf", '"queue"', '"orders"'],
  },
  {
    fault: "A list edit that renumbers the instances of a `count`",
    rule: "count-index-shift",
    files: {
      "main.tf": `locals {
  queues = ["billing", "orders"]
}

resource "terraform_data" "queue" {
  count            = length(local.queues)
  triggers_replace = local.queues[count.index]
}
`,
    },
    edit: ["main.tf", '"billing"', '"billing", "exports"'],
  },
  {
    fault: "A last `ingress` block removed, which leaves the port open",
    rule: "list-not-cleared",
    usesAws: true,
    files: {
      "main.tf": `resource "aws_security_group" "bastion" {
  name = "bastion"

  ingress {
    protocol    = "tcp"
    from_port   = 22
    to_port     = 22
    cidr_blocks = ["0.0.0.0/0"]
  }
}
`,
    },
    edit: ["main.tf", /\n {2}ingress \{.*?\}\n/s, ""],
  },
  {
    fault: "A misspelt reference",
    rule: "undeclared-reference",
    files: {
      "main.tf": `${KEY}
resource "terraform_data" "alias" {
  input = terraform_data.key.id
}
`,
    },
    edit: ["main.tf", "terraform_data.key.id", "terraform_data.kye.id"],
  },
  {
    fault: "An argument that a resource does not have",
    files: {
      "main.tf": `resource "terraform_data" "cluster" {
  input = 1
}
`,
    },
    edit: ["main.tf", "input", "size"],
  },
];
