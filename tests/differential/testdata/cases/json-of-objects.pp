// labels: []
resource "each" "shop:index:Shelf" {
  document = toJSON(first.slots)
}
