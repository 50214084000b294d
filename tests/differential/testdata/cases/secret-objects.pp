// labels: ["a", "u3"]
hidden = secret(first.slots)
resource "one" "shop:index:Shelf" {
  label = hidden[0].slotName
  slots = hidden
}
resource "both" "shop:index:Shelf" {
  label = join("", [for slot in [first.topSlot] : "${slot.slotName}${slot.depth}"])
}
output "slots" { value = unsecret(hidden) }
