name: hbuia
types:
  hbuia:index:Filter:
    type: object
    properties:
      fieldName: {type: string, default: name}
functions:
  hbuia:index:getRows:
    inputs:
      properties:
        dict: {type: array, items: {$ref: "#/types/hbuia:index:Filter"}}
      required: [dict]
    outputs:
      properties:
        count: {type: integer}
  hbuia:index:getWords:
    inputs:
      properties:
        dict: {type: string, default: 'Three """ quotes'}
    outputs:
      properties:
        count: {type: integer}
