config "sign" "string" {}

config "shelves" "int" {
  description = "How many it has."
}

resource "shelf" "shop:index:Shelf" {
  options {
    range = shelves
  }
  label = "${sign} ${range.value + 1}"
  open  = range.value == 0 // Only the first.
}

output "firstLabel" {
  value = shelf[0].label
}
