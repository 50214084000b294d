// labels: ["d e false", "x y"]
config "one" "object({ a = string, b = optional(string) })" { default = { a = "x" } }
config "many" "list(object({ a = string, tags = list(string) }))" { default = [{ a = "x" }, { a = "z", tags = ["y"] }] }
resource "fallbacks" "shop:index:Shelf" {
  label    = "${lookup(one, "b", "d")} ${try(one.b, "e")} ${can(one.b)}"
  document = toJSON(one)
}
resource "given" "shop:index:Shelf" {
  label = "${lookup(one, "a", "d")} ${join("", [for each in many : join("", try(each.tags, []))])}"
}
