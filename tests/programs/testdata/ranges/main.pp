resource "front" "notes:index:Outline" {
  headings = ["preface", "intro"]
  authors  = { preface = "ann", intro = "bob" }
}

resource "back" "notes:index:Outline" {
  headings = ["index"]
  authors  = { index = "cy" }
}

resource "listed" "notes:index:Note" {
  options { range = front.headings }
  path = "${range.key}"
  text = range.value
}

resource "mapped" "notes:index:Note" {
  options { range = front.authors }
  path = range.key
  text = range.value
}

resource "computed" "notes:index:Note" {
  options { range = [front.headings[1], back.headings[0]] }
  path = "${range.key}"
  text = range.value
}

resource "joined" "notes:index:Note" {
  options { range = [for heading in front.headings : "${heading} before ${back.headings[0]}"] }
  path = "${range.key}"
  text = range.value
}

resource "single" "notes:index:Note" {
  path = "${front.authors["intro"]} and ${back.authors.index}"
  text = front.headings[0] == back.headings[0] ? "same" : front.headings[1]
}
