// labels: ["a+b"]
resource "each" "shop:index:Shelf" {
  label = join("+", { for item in first.items : "all" => item... }["all"])
}
