name: site
namespace: acme
types:
  site:index:Storage:
    type: object
    properties:
      tier: {$ref: "/blue-cloud/v2.3.0/schema.json#/types/blue-cloud:storage%2Fv1:Tier"}
      retention: {$ref: "/blue-cloud/v2.3.0/schema.json#/types/blue-cloud:storage%2Fv1:Retention"}
resources:
  site:index:Website:
    isComponent: true
    inputProperties:
      storage: {$ref: "#/types/site:index:Storage"}
      via: {$ref: "/blue-cloud/v2.3.0/schema.json#/types/blue-cloud:storage%2Fv1:Peer", secret: true}
    properties:
      password: {type: string, secret: true}
      bucket: {$ref: "/blue-cloud/v2.3.0/schema.json#/resources/blue-cloud:storage%2Fv1:Bucket"}
      peer: {$ref: "/blue-cloud/v2.3.0/schema.json#/types/blue-cloud:storage%2Fv1:Peer"}
