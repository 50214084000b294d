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
resources:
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
