resource "aws_security_group" "metrics" {
  ingress {
    protocol    = "tcp"
    from_port   = 9100
    to_port     = 9100
    cidr_blocks = [""]
  }
}
