// labels: ["<a><b>"]
resource "each" "shop:index:Shelf" {
  label = "%{for item in first.items}<${item}>%{endfor}"
}
