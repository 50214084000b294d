// labels: ["YSxi!"]
component "late" "./loud" {
  text = toBase64(first.label)
}
