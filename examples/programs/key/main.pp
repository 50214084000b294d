config "algorithm" "string" {
  default = "ED25519"
}

resource "key" "tls:index:PrivateKey" {
  algorithm = algorithm
}

output "publicKey" {
  value = key.publicKeyPem
}
