config "town" "string" {
  description = "Where the shop is."
  default     = "Leeds"
}

config "goods" "list(object({ name = string, depth = int }))" {
  default = [{ name = "tea", depth = 1 }, { name = "jam", depth = 2 }]
}

// The window shows one of each.
resource "window" "shop:index:Shelf" {
  label  = "${town} window"
  height = 2
  slots  = [for good in goods : { slotName = good.name, depth = good.depth }]
  prices = { for good in goods : good.name => "${good.depth * 50}p" if good.depth > 0 }
}

// One aisle for each price, once the prices are known.
resource "priced" "shop:index:Shelf" {
  options {
    range     = window.prices
    dependsOn = [window]
  }
  label = "${range.key} at ${range.value}"
  // They keep the usual height.
}

component "back" "./aisle" {
  sign    = window.label
  shelves = 2
}

stock = invoke("shop:index:getShelf", { label = town })

output "summary" {
  value = "${back.firstLabel}: ${length(stock.items)} items, top slot ${stock.topSlot.slotName}"
}

output "price" {
  value = try(window.prices["coffee"], "not sold")
}
