config greeting "string" {}

resource note "disk:fs:File" {
  path    = "note.txt"
  content = greeting
}

output file {
  value = note.id
}

output content {
  value = note.content
}
