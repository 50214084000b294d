// labels: ["x-a,b"]
resource "each" "shop:index:Shelf" {
  label = "x-${fromBase64(toBase64(first.label))}"
}
