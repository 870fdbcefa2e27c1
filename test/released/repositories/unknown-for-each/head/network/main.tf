resource "aws_subnet" "private" {
  count  = 2
  vpc_id = "vpc-1"
}

resource "aws_route_table_association" "private" {
  for_each       = toset(aws_subnet.private[*].id)
  subnet_id      = each.value
  route_table_id = "rtb-1"
}
