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
  sources = []
}

resource "firewall_rule" "blocked" {
  action  = "deny"
  sources = []
}

resource "firewall_zone" "inside" {
  name = "inside"
}

resource "firewall_zone" "outside" {
  name    = "outside"
  members = [null]
}
