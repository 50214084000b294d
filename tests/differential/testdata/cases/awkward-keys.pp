// labels: ["proto none empty", "10,9,B,__proto__,é"]
keyed = { "__proto__" = "proto", "" = "empty" }
order = { "é" = 1, "9" = 1, "10" = 1, "B" = 1, "__proto__" = 1 }
resource "read" "shop:index:Shelf" {
  label = "${keyed["__proto__"]} ${lookup(keyed, "toString", "none")} ${keyed[""]}"
}
resource "ordered" "shop:index:Shelf" {
  label = join(",", [for key, value in order : key])
}
output "two words" { value = "a" }
output "default" { value = "b" }
output "class" { value = "c" }
