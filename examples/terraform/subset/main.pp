resource "order" "random:index:Shuffle" {
  inputs = ["only"]
}

output "order" {
  value = order.results
}
