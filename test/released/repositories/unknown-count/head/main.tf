resource "aws_kms_key" "audit" {}

module "trail" {
  source  = "./modules/trail"
  key_arn = aws_kms_key.audit.arn
}
