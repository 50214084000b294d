// labels: ["n0", "n1", "m0"]
resource "list" "shop:index:Shelf" {
  options {
    range = 2
  }
  label = "n${range.value}"
}

resource "more" "shop:index:Shelf" {
  options {
    range = 1
  }
  label = "m${range.value}"
}
