name: notes
description: Text files on the local disk.
resources:
  notes:index:Note:
    inputProperties:
      path: { type: string }
      text: { type: string }
    requiredInputs: [path, text]
    properties:
      path: { type: string }
      text: { type: string }
    required: [path, text]
  notes:index:Outline:
    inputProperties: &outline
      headings: { type: array, items: { type: string } }
      authors: { type: object, additionalProperties: { type: string } }
    requiredInputs: [headings, authors]
    properties: *outline
    required: [headings, authors]
