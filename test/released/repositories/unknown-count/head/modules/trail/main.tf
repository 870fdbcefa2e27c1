variable "key_arn" {
  type = string
}

resource "aws_kms_alias" "trail" {
  count         = var.key_arn == "" ? 0 : 1
  name          = "alias/trail"
  target_key_id = var.key_arn
}
