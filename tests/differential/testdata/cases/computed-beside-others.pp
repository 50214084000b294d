// labels: []
output "picked" {
  value = first.height > 2 ? first.label : sha1(first.topSlot.slotName)
}
