resource "google_compute_firewall" "admin" {
  name          = "admin"
  network       = "core"
  source_ranges = []

  allow {
    protocol = "tcp"
    ports    = ["8443"]
  }
}
