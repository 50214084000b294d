name: shop
version: 1.0.0
language:
  go: {importBasePath: example.com/shop/sdk/go/shop}
provider:
  inputProperties:
    town: {type: string}
types:
  shop:index:Slot:
    type: object
    properties:
      slotName: {type: string}
      depth: {type: integer}
    required: [slotName, depth]
  shop:index:Size:
    type: string
    enum: [{value: small}, {value: extra-large, name: Huge}]
  shop:index:Level:
    type: integer
    enum: [{value: 1, name: Low}, {value: 2, name: High}]
  shop:index:Lid:
    type: object
    properties:
      note: {type: string}
      size: {$ref: "#/types/shop:index:Size"}
      turns: {type: integer}
      marks: {type: array, items: {type: string}}
      inner: {$ref: "#/types/shop:index:Lid"}
resources:
  # Each of its outputs is optional.
  shop:index:Bin:
    inputProperties: &bin
      labels: {type: object, additionalProperties: {type: string}}
      note: {type: string}
      count: {type: integer}
      sealed: {type: boolean}
      size: {$ref: "#/types/shop:index:Size"}
      sizes: {type: array, items: {$ref: "#/types/shop:index:Size"}}
      anySize: {oneOf: [{type: string}, {$ref: "#/types/shop:index:Size"}]}
      oneOrMore: {oneOf: [{type: string}, {type: array, items: {type: string}}]}
      grid: {type: array, items: {type: array, items: {type: integer}}}
      groups: {type: object, additionalProperties: {type: array, items: {type: string}}}
      lid: {$ref: "#/types/shop:index:Lid"}
      lids: {type: object, additionalProperties: {$ref: "#/types/shop:index:Lid"}}
      anything: {$ref: "pulumi.json#/Any"}
      extras: {type: object, additionalProperties: {$ref: "pulumi.json#/Any"}}
      things: {type: array, items: {$ref: "pulumi.json#/Any"}}
      layout: {$ref: "pulumi.json#/Json"}
      aisles: {type: array, plain: true, items: {type: string}}
    properties: *bin
  shop:index:Ladder:
    inputProperties: &ladder
      level: {$ref: "#/types/shop:index:Level"}
    properties: *ladder
  shop:index:Shelf:
    inputProperties: &shelf
      label: {type: string}
      items: {type: array, items: {type: string}}
      prices: {type: object, additionalProperties: {type: string}}
      height: {type: integer}
      maxLoad: {type: number}
      open: {type: boolean}
      slots: {type: array, items: {$ref: "#/types/shop:index:Slot"}}
      topSlot: {$ref: "#/types/shop:index:Slot"}
      document: {type: string}
    properties: *shelf
    required: &required [label, items, prices, height, maxLoad, open, slots, topSlot]
functions:
  shop:index:getShelf:
    inputs:
      properties:
        label: {type: string}
        items: {type: array, items: {type: string}}
        prices: {type: object, additionalProperties: {type: string}}
        height: {type: integer}
        open: {type: boolean}
    outputs: {properties: *shelf, required: *required}
