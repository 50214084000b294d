resource "shelf" "shop:index:Shelf" { label = "in the east" }
