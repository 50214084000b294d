// labels: ["z"]
config "on" "bool" { default = true }
found = on ? invoke("shop:index:getShelf", { label = "z" }) : null
resource "chosen" "shop:index:Shelf" {
  label   = on ? found.label : "x"
  topSlot = on ? first.slots[0] : { slotName = first.label, depth = 1 }
}
