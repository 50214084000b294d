// labels: ["on", "off"]
component "unset" "./switch" {
  size = 1
}

component "cleared" "./switch" {
  size    = 1
  enabled = false
}
