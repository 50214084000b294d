name: greeting
description: Greets people.
resources:
  greeting:index:Card:
    description: A greeting card.
    inputProperties:
      recipient:
        type: string
        description: Who gets the card.
    requiredInputs: [recipient]
    properties:
      text:
        type: string
        description: What the card says.
language:
  go:
    importBasePath: example.com/greeting/sdk/go/greeting
