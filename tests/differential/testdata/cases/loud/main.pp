config "text" "string" {}

resource "shelf" "shop:index:Shelf" {
  label = "${text}!"
}
