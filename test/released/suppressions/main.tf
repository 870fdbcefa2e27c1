variable "sizes" {
  type = map(number)
}

resource "aws_kms_key" "logs" {}

# planahead-ignore: unknown-count, count-index-shift -- the key is applied first
resource "aws_kms_alias" "logs" {
  count = aws_kms_key.logs.arn == "" ? 0 : 1
}

resource "terraform_data" "port" {
  for_each = toset(["80", "80"]) # planahead-ignore: duplicate-set-element -- generated
  input    = [var.sizes, yamldecode(file("${path.module}/limits.yaml"))]
}

locals {
  // planahead-ignore: duplicate-key
  suppressed = {
    size = 1
    size = 2
  }

  /* planahead-ignore: duplicate-key */
  in_a_block_comment = {
    size = 1
    size = 2
  }

  # planahead-ignore: wrapped-length
  for_another_rule = {
    size = 1
    size = 2
  }
}
