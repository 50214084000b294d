// labels: ["none"]
config "wanted" "bool" {
  default = false
}

resource "spare" "shop:index:Shelf" {
  options {
    range = wanted
  }
}

resource "each" "shop:index:Shelf" {
  label = wanted ? spare.label : "none"
}

resource "listed" "shop:index:Shelf" {
  items = [first.label, wanted ? spare.label : "none"]
}

output "label" {
  value = wanted ? spare.label : "none"
}
