// labels: []
resource "each" "shop:index:Shelf" {
  document = toJSON(first.items[0])
}
