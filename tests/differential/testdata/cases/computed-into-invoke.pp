// labels: ["YSxi"]
resource "each" "shop:index:Shelf" {
  label = invoke("shop:index:getShelf", { label = toBase64(first.label) }).label
}

output "hidden" {
  value = secret(toBase64(first.label))
}
