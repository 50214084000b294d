config "folder" "string" {}

config "text" "string" {}

resource "first" "notes:index:Note" {
  path = "${folder}/first"
  text = text
}

resource "second" "notes:index:Note" {
  path = "${folder}/second"
  text = "after ${first.text}"
}

output "last" {
  value = second.text
}

output "sizes" {
  value = [1, 2]
}
