// labels: ["3 true 1.5", "x=1", "y=2"]
config "loose" { default = { count = "3", flags = [true], ratio = 1.5, named = { y = 2, x = 1 } } }
resource "converted" "shop:index:Shelf" {
  label  = "${loose.count} ${loose.flags[0]} ${loose.ratio}"
  height = loose.count
  prices = loose.named
}
resource "each" "shop:index:Shelf" {
  options { range = loose.named }
  label = "${range.key}=${range.value}"
}
