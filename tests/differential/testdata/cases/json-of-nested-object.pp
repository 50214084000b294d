// labels: []
resource "each" "shop:index:Shelf" {
  document = toJSON({ slot = first.topSlot, all = [first.slots] })
}
