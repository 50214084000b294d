// labels: []
resource "each" "shop:index:Shelf" {
  height = length(first.items)
}
