resource "google_compute_firewall" "admin" {
  name          = "admin"
  network       = "core"
  source_ranges = ["203.0.113.0/24"]

  allow {
    protocol = "tcp"
    ports    = ["8443"]
  }
}
