name: well
resources:
  well:index:Drip-Line:
    description: "Fed from {{% ref #/functions/well:index:rowFromId %}}."
    inputProperties:
      row: {type: string}
      size: {$ref: "#/types/well:index:Drip-Size"}
      kind: {$ref: "#/types/well:index:Drip-Kind"}
types:
  well:index:Drip-Kind:
    type: string
    enum: [{value: slow}]
  well:index:Drip-Size:
    type: object
    properties:
      litres: {type: string}
functions:
  well:index:get-flow:
    inputs:
      properties:
        litres: {type: string}
      required: [litres]
    outputs:
      properties:
        litres: {type: string}
      required: [litres]
  well:index:rowFromId:
    inputs:
      properties:
        id: {type: string}
      required: [id]
    multiArgumentInputs: [id]
    outputs: {type: string}
