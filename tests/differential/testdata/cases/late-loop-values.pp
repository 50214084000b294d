// labels: ["0a2", "2c2", "none", "b"]
words = ["a", "b", "c"]
labels = [for i, word in words : "${i}${word}${first.height + 0}" if i != 1]
resource "each" "shop:index:Shelf" {
  options { range = labels }
  label = range.value
}
resource "before" "shop:index:Shelf" {
  options { range = [0, 2] }
  label = try(words[range.value - 1], "none")
}
