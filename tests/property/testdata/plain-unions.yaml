# Unions with a map or a value of any type, and plain arguments that are required.
name: plainunions
types:
  plainunions:index:Gate: {type: object, properties: {openAt: {type: integer}, pinCode: {type: string, secret: true}}}
resources:
  plainunions:index:None:
    inputProperties: &p
      tags: {oneOf: [{type: string}, {type: object, additionalProperties: {type: string}}]}
      gates: {oneOf: [{type: string}, {type: object, additionalProperties: {$ref: "#/types/plainunions:index:Gate"}}]}
      gate: {oneOf: [{$ref: "#/types/plainunions:index:Gate"}, {type: object, additionalProperties: {type: string}}]}
      notes: {type: array, items: {oneOf: [{type: string}, {$ref: "pulumi.json#/Any"}]}}
    properties: *p
functions:
  plainunions:index:getGate:
    inputs:
      properties:
        opts: {type: string}
        open: {type: boolean, defaultInfo: {environment: [GATE_OPEN]}}
        names: {oneOf: [{type: string}, {type: object, additionalProperties: {type: string}}]}
        count: {oneOf: [{type: string}, {type: integer}]}
      required: [open, names, count]
    outputs: {properties: *p}
  plainunions:index:getGateOutput: {outputs: {properties: {name: {type: string}}}}
