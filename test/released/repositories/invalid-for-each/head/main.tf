resource "aws_sns_topic" "alerts" {
  for_each = ["pager", "chat"]
  name     = each.value
}
