name: example
runtime: yaml
resources:
  roses:
    type: garden:Bed
    properties:
      soilType: loam
outputs:
  sign: ${roses.sign}
