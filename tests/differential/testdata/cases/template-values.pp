// labels: ["true 4 1"]
resource "each" "shop:index:Shelf" {
  label = "${first.open} ${first.height * 2} ${7 % 3}"
}
