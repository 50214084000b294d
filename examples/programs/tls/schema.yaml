# Two resources of the tls provider, under their real names.
name: tls
description: Private keys and self-signed certificates.
language:
  go:
    importBasePath: github.com/pulumi/pulumi-tls/sdk/v4/go/tls
types:
  tls:index/SelfSignedCertSubject:SelfSignedCertSubject:
    type: object
    properties:
      commonName: { type: string, description: The name that the certificate vouches for. }
      organization: { type: string, description: Who owns that name. }
resources:
  tls:index/privateKey:PrivateKey:
    description: A private key, kept in the stack's state.
    inputProperties:
      algorithm: { type: string, description: "RSA, ECDSA or ED25519." }
    requiredInputs: [algorithm]
    properties:
      algorithm: { type: string }
      privateKeyPem: { type: string, secret: true }
      publicKeyPem: { type: string }
    required: [algorithm, privateKeyPem, publicKeyPem]
  tls:index/selfSignedCert:SelfSignedCert:
    description: A certificate that is signed with its own key.
    inputProperties:
      privateKeyPem: { type: string, secret: true }
      subject: { $ref: "#/types/tls:index/SelfSignedCertSubject:SelfSignedCertSubject" }
      validityPeriodHours: { type: integer }
    requiredInputs: [privateKeyPem, validityPeriodHours]
    properties:
      certPem: { type: string }
    required: [certPem]
meta:
  moduleFormat: (.*)(?:/[^/]*)
