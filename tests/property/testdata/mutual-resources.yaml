name: mutual
resources:
  mutual:m:Thing: {inputProperties: {bucket: {$ref: "#/resources/mutual:m:Bucket"}}}
  mutual:m:Bucket: {inputProperties: {thing: {$ref: "#/resources/mutual:m:Thing"}}}
