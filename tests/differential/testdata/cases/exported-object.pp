// labels: []
output "slot" {
  value = first.topSlot
}

output "slots" {
  value = first.slots
}
