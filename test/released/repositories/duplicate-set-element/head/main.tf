resource "aws_sqs_queue" "work" {
  for_each = toset(["mail", "export", "mail"])
  name     = each.key
}
