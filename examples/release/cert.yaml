name: cert
namespace: acme
description: Certificates.
publisher: Acme
license: Apache-2.0
repository: https://example.com/cert
pluginDownloadURL: https://example.com/plugins
language:
  go:
    importBasePath: example.com/cert/sdk/go/cert
resources:
  cert:web:Certificate:
    description: A certificate for a web server.
    inputProperties:
      domain: {type: string}
      days: {type: integer}
      key: {$ref: "/key/v1.0.0/schema.json#/resources/key:index:PrivateKey"}
    requiredInputs: [domain]
    properties:
      pem: {type: string}
    required: [pem]
  cert:mail:Certificate:
    description: A certificate that signs mail.
    inputProperties:
      address: {type: string}
    properties:
      pem: {type: string}
