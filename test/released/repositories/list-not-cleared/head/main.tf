resource "aws_security_group" "cache" {
  name = "cache"
}
