config "sign" "string" {}

config "shelves" "int" {
  description = "How many it has."
}

config "height" "int" {
  default = 3
}

resource "shelf" "shop:index:Shelf" {
  options {
    range = shelves
  }
  label  = "${sign} ${range.value + 1}"
  height = height
  open   = range.value == 0 // Only the first.
}

output "firstLabel" {
  value = shelf[0].label
}
