name: garden
description: Beds, and the taps that water them.
license: Apache-2.0
types:
  garden:beds:Soil:
    type: string
    enum: [{value: clay}, {value: sand}]
resources:
  garden:beds:Bed:
    description: A patch of ground.
    inputProperties: &bed
      soil: {$ref: "#/types/garden:beds:Soil"}
    properties: *bed
  garden:water:Tap:
    description: An outdoor tap.
    inputProperties: &tap
      litresPerMinute: {type: number}
    properties: *tap
