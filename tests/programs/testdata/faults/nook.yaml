name: nook
types:
  nook:index:Light:
    type: object
    properties:
      watts: {type: integer, default: 40}
  nook:index:Corner:
    type: object
    properties:
      light: {$ref: "#/types/nook:index:Light"}
    required: [light]
  nook:art:Frame:
    type: object
    properties:
      picture: {$ref: "pulumi.json#/Asset"}
resources:
  nook:index:Nook:
    inputProperties:
      resourceName: {type: string}
      layout: {$ref: "pulumi.json#/Json", secret: true}
      key: {type: string, secret: true}
      corner: {$ref: "#/types/nook:index:Corner"}
    requiredInputs: [resourceName, key, corner]
functions:
  nook:index:hang:
    deprecationMessage: "Two\n\nparagraphs."
    inputs: {properties: {dict: {type: string}, frame: {$ref: "#/types/nook:art:Frame"}}}
