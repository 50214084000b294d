name: pets
runtime: yaml
resources:
  pet:
    type: random:Pet
  legs:
    type: random:Integer
    properties:
      min: 4
      max: 4
outputs:
  name: ${pet.id}
  legs: ${legs.result}
