// labels: ["tea"]
component "north" "./branch" {
  town = "North"
}
