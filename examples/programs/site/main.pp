resource "key" "tls:index/privateKey:PrivateKey" {
  algorithm = "ED25519"
}

resource "certificate" "cert:index:SiteCertificate" {
  key  = key
  days = 90
  subject = {
    commonName = "www.example.com"
  }
}

output "pem" {
  value = certificate.pem
}
