// labels: ["2 a,b 2 true a 1 a 2 b 2"]
each = [first.height, first.label, first.maxLoad - 1, first.open, first.slots[0].slotName, first.topSlot.depth - 2]
resource "second" "shop:index:Shelf" {
  height = first.height
  items  = first.items
  open   = first.open
}
resource "all" "shop:index:Shelf" {
  label = "${first.height} ${first.label} ${first.maxLoad - 1} ${first.open} ${first.slots[0].slotName} ${first.topSlot.depth - 2} ${first.items[0]} ${second.height} ${second.items[1]} ${second.open ? length(first.prices) : 0}"
}
