// labels: ["a,b has 2"]
size = length(first.items)

resource "each" "shop:index:Shelf" {
  label = "${first.label} has ${size}"
}
