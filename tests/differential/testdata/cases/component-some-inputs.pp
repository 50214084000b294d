// labels: ["small", "large"]
component "sized" "./tiered" {
  size = 1
}

component "named" "./tiered" {
  tier = "large"
}
