package property_test

// dependency is a package as a community provider has it: with a hyphen, and a name of its own in each language.
const dependency = `
name: blue-cloud
language:
  csharp: {rootNamespace: BlueCorp}
  go: {importBasePath: example.com/bluecorp/blue-cloud/sdk/v2/go/bluecloud, generateResourceContainerTypes: true, generateExtraInputTypes: true}
  java: {basePackage: com.example.bluecorp}
  nodejs: {packageName: "@bluecorp/blue-cloud"}
  python: {packageName: bluecorp_blue_cloud}
types:
  blue-cloud:index:Region: {type: string, enum: [{value: north}, {value: south}]}
  blue-cloud:storage/v1:Tier: {type: string, enum: [{value: hot}, {value: cold}]}
  blue-cloud:storage/v1:Retention:
    type: object
    properties:
      days: {type: integer, default: 7}
  blue-cloud:network:Peer:
    type: object
    properties:
      address: {type: string}
      sharedKey: {type: string, secret: true}
resources:
  blue-cloud:storage/v1:Bucket:
    inputProperties: &properties
      region: {$ref: "#/types/blue-cloud:index:Region"}
      tier: {$ref: "#/types/blue-cloud:storage%2Fv1:Tier"}
      retention: {$ref: "#/types/blue-cloud:storage%2Fv1:Retention"}
      peers: {type: array, items: {$ref: "#/types/blue-cloud:network:Peer"}}
    properties: *properties
`

const dependencyVersion = "2.3.0"

const elsewhere = "/blue-cloud/v" + dependencyVersion + "/schema.json#/"

var foreignTargets = []target{
	{ref: elsewhere + "types/blue-cloud:index:Region", value: "north"},
	{ref: elsewhere + "types/blue-cloud:storage%2Fv1:Tier", value: "hot"},
	{ref: elsewhere + "types/blue-cloud:storage%2Fv1:Retention"},
	{ref: elsewhere + "types/blue-cloud:network:Peer"},
	{ref: elsewhere + "resources/blue-cloud:storage%2Fv1:Bucket"},
	{ref: elsewhere + "provider"},
}
