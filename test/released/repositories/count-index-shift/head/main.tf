locals {
  buckets = ["backups", "reports"]
}

resource "aws_s3_bucket" "store" {
  count  = length(local.buckets)
  bucket = local.buckets[count.index]
}
