// labels: []
resource "each" "shop:index:Shelf" {
  document = toJSON({ name = first.topSlot.slotName })
}
