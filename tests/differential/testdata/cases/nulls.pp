// labels: ["none", "a,b", "null,1"]
config "absent" "string" { default = null }
maybe = first.height > 5 ? "tall" : null
resource "fallback" "shop:index:Shelf" {
  label    = absent != null ? "is ${absent}" : "none"
  document = toJSON({ absent = absent, maybe = maybe })
}
resource "unset" "shop:index:Shelf" {
  label    = maybe == null ? first.label : maybe
  document = absent
}
resource "listed" "shop:index:Shelf" {
  label = "${join(",", [for part in [absent, "1"] : part == null ? "null" : part])}"
}
