resource "box" "mail:index:Box" {
  owner = "ann"
}
