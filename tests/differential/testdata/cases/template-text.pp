// labels: ["a,b C:\\new", "C:\\a,b", "a,b ${HOME} $1", "a,b `q` \"r\"", "#!/bin/sh\necho \"a,b\" \\\n  ${USER}\n"]
resource "path" "shop:index:Shelf" {
  label = "${first.label} C:\\new"
}

resource "folder" "shop:index:Shelf" {
  label = "C:\\${first.label}"
}

resource "variable" "shop:index:Shelf" {
  label = "${first.label} $${HOME} $1"
}

resource "quotes" "shop:index:Shelf" {
  label = "${first.label} `q` \"r\""
}

resource "script" "shop:index:Shelf" {
  label = <<-EOT
    #!/bin/sh
    echo "${first.label}" \
      $${USER}
  EOT
}
