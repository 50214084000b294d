# The schema as it was last released.
name: cert
version: 1.3.0
namespace: acme
description: Certificates.
license: Apache-2.0
repository: https://example.com/cert
language:
  go:
    importBasePath: example.com/cert/sdk/go/cert
resources:
  cert:web:Certificate:
    description: A certificate for a web server.
    inputProperties:
      domain: {type: string}
      days: {type: integer}
      legacyDigest: {type: boolean}
      key: {$ref: "/key/v1.0.0/schema.json#/resources/key:index:PrivateKey"}
    requiredInputs: [domain]
    properties:
      pem: {type: string}
    required: [pem]
