resource "shelf" "shop:index:Shelf" { label = "in main" }
