// labels: ["a,b!", "plain!"]
component "late" "./loud" {
  text = first.label
}

component "early" "./loud" {
  text = "plain"
}
