# Names that hide one which the generated code needs, and variables whose types come from other modules.
name: hidden
config:
  variables:
    hosts: {oneOf: [{type: string}, {type: array, items: {type: string}}]}
    rule: {$ref: "#/types/hidden:enums:Rule"}
    otherRules: {type: array, items: {$ref: "#/types/hidden:inputs:Rule"}}
    tree: {$ref: "#/types/hidden:index:Tree"}
types:
  hidden:index:Tree: {type: object, properties: {children: {type: array, items: {$ref: "#/types/hidden:index:Tree"}}}}
  hidden:index:Enum: {type: string, enum: [{value: one}]}
  hidden:index:Later: {type: string, enum: [{value: two}]}
  hidden:index:Mapping: {type: object, properties: {fromPort: {type: integer}}}
  hidden:index:Optional: {type: object, properties: {tags: {type: object, additionalProperties: {type: string}}}}
  hidden:index:Table:
    type: object
    properties:
      a.b: {type: string}
      a_b: {type: string}
      rows: {type: object, additionalProperties: {$ref: "#/types/hidden:index:Mapping"}}
      extra: {$ref: "#/types/hidden:index:Optional"}
      left: {$ref: "#/resources/hidden:left:Route"}
      right: {$ref: "#/resources/hidden:right:Route"}
  hidden:enums:Mode: {type: string, enum: [{value: x}]}
  hidden:enums:Rule: {type: object, properties: {mode: {$ref: "#/types/hidden:enums:Mode"}, rule: {type: string}}}
  hidden:inputs:Rule: {type: object, properties: {maxCount: {type: integer, default: 2}}}
resources:
  hidden:left:Route: {}
  hidden:right:Route:
    inputProperties: &route {twin: {$ref: "#/resources/hidden:left:Route"}}
    properties: *route
  hidden:index:Box:
    inputProperties: &box
      a.b: {type: string}
      a_b: {type: string}
      first: {$ref: "#/types/hidden:index:Enum"}
      later: {$ref: "#/types/hidden:index:Later"}
      table: {$ref: "#/types/hidden:index:Table"}
      rule: {$ref: "#/types/hidden:enums:Rule"}
      limit: {$ref: "#/types/hidden:inputs:Rule"}
    properties: *box
