name: key
namespace: acme
description: Private keys.
publisher: Acme
license: Apache-2.0
repository: https://example.com/key
pluginDownloadURL: https://example.com/plugins
language:
  go:
    importBasePath: example.com/key/sdk/go/key
resources:
  key:index:PrivateKey:
    description: A private key.
    inputProperties:
      bits: {type: integer}
    properties:
      pem: {type: string, secret: true}
    required: [pem]
