resource "key" "key:index:PrivateKey" {
  bits = 4096
}

resource "certificate" "cert:web:Certificate" {
  domain = "example.com"
  key    = key
}
