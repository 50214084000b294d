// labels: ["is true", "is true"]
word = "ab"

resource "each" "shop:index:Shelf" {
  options {
    range = length(word)
  }
  label = "is ${true}"
}
