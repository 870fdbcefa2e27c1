terraform {
  required_providers {
    firewall = {
      source  = "acme/firewall"
      version = "1.4.0"
    }
  }
}

resource "firewall_rule" "office" {
  action  = "allow"
  sources = ["203.0.113.0/24"]
}

resource "firewall_rule" "blocked" {
  action  = "deny"
  sources = ["203.0.113.0/24"]
}

resource "firewall_zone" "inside" {
  name    = "inside"
  members = ["web"]
}

resource "firewall_zone" "outside" {
  name    = "outside"
  members = ["edge"]
}
