a = "x"

resource "note" "note:index:Note" {
  texts = [
    "ZZ\"q\" \\ é😀 $${n} {b} %s 100% `t`",
    "ZZ${a} {b} \"q\" \\n 100% %s `t` $${n}\n",
    "one\n$5 \\n \"\"\" `t` $${n}\nthree\"",
    "one\n${a} \\t {b}\n\"${a}\"",
  ]
  echoed = invoke("note:index:echo", { text = "back" }).text
}
