resource style "disk:fs:File" {
  path    = "style.css"
  content = "body { margin: 0 }"
}

resource home "website:index:Page" {
  title      = "Home"
  stylesheet = style
}

output url {
  value = home.url
}
