resource "first" "notes:index:Note" {
  path = "first.txt"
  text = readFile("greeting.txt")
}

resource "second" "notes:index:Note" {
  path = "second.txt"
  text = "see ${first.path}"
}

output "secondText" {
  value = second.text
}
