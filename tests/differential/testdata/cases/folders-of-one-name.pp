// labels: ["in main", "in the east", "west!"]
component "own" "./main" {}
component "east" "./east/loud" {}
component "west" "./loud" {
  text = "west"
}
