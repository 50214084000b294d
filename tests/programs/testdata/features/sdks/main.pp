resource "route" "addon:index:Route" {
  host = "example.com"
}

resource "block" "cube:index:Block" {
  cells = [[[{ colour = "red" }]]]
}

resource "fridge" "farm:cold-store:Fridge" {
  limits = { degrees = 4 }
}

resource "box" "mail:index:Box" {
  owner = "ann"
}

resource "line" "well:index:Drip-Line" {
  row = invoke("well:index:rowFromId", "seven")
  kind = "slow"
  size = { litres = invoke("well:index:get-flow", { litres = "two" }).litres }
}
