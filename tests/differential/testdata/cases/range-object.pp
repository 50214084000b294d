// labels: ["a=1", "b=2"]
resource "each" "shop:index:Shelf" {
  options {
    range = { b = "2", a = "1" }
  }
  label = "${range.key}=${range.value}"
}
