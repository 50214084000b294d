// labels: ["x"]
resource "each" "shop:index:Shelf" {
  options {
    range = true
  }
  label = "x"
}
