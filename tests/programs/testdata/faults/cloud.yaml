name: blue-cloud
language:
  csharp: {rootNamespace: BlueCorp}
  nodejs: {packageName: "@bluecorp/blue-cloud"}
  python: {packageName: bluecorp_blue_cloud}
  go: {importBasePath: example.com/bluecorp/blue-cloud/sdk/v2/go/bluecloud}
  java: {basePackage: com.example.bluecorp}
types:
  blue-cloud:storage/v1:Tier:
    type: string
    enum: [{value: hot}, {value: cold}]
  blue-cloud:storage/v1:Retention:
    type: object
    properties:
      days: {type: integer}
  blue-cloud:storage/v1:Peer:
    type: object
    properties:
      address: {type: string}
resources:
  blue-cloud:storage/v1:Bucket:
    inputProperties: &p
      tier: {$ref: "#/types/blue-cloud:storage%2Fv1:Tier"}
      retention: {$ref: "#/types/blue-cloud:storage%2Fv1:Retention"}
      peers: {type: array, items: {$ref: "#/types/blue-cloud:storage%2Fv1:Peer"}}
    properties: *p
