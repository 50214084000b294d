# A component package. Its references ask for tls 4.6.1, which 4.11.0 satisfies.
name: cert
namespace: example
description: A certificate for a web site.
resources:
  cert:index:SiteCertificate:
    isComponent: true
    description: A certificate and the key that signs it.
    inputProperties:
      key: { $ref: "/tls/v4.6.1/schema.json#/resources/tls:index%2FprivateKey:PrivateKey" }
      subject: { $ref: "/tls/v4.6.1/schema.json#/types/tls:index%2FSelfSignedCertSubject:SelfSignedCertSubject" }
      days: { type: integer, description: How long the certificate is valid. }
    requiredInputs: [key, days]
    properties:
      pem: { type: string }
    required: [pem]
