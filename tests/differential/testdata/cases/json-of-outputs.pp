// labels: []
resource "items" "shop:index:Shelf" {
  document = toJSON(first.items)
}

resource "map" "shop:index:Shelf" {
  document = toJSON(first.prices)
}

resource "text" "shop:index:Shelf" {
  document = toJSON(first.label)
}
