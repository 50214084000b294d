resource "note" "notes:index:Note" {
  path = "note"
}

output "text" {
  value = note.text
}
