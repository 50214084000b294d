// labels: []
config "load" "int" {
  default = 4
}

resource "each" "shop:index:Shelf" {
  maxLoad = load
}
