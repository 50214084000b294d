config "tier" "string" {
  default = "small"
}

config "size" "int" {
  default = 8
}

resource "shelf" "shop:index:Shelf" {
  label  = tier
  height = size
}
