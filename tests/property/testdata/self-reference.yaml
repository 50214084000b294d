name: selfref
types:
  selfref:m:Rule: {type: object, properties: {owner: {$ref: "#/resources/selfref:m:Thing"}}}
resources:
  selfref:m:Thing:
    inputProperties:
      rule: {$ref: "#/types/selfref:m:Rule"}
