config "size" "int" {}

config "enabled" "bool" {
  default = true
}

resource "shelf" "shop:index:Shelf" {
  label  = enabled ? "on" : "off"
  height = size
}
