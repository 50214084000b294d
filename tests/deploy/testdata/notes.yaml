name: notes
resources:
  notes:index:Note:
    inputProperties:
      path: { type: string }
      text: { type: string, default: First edition }
    requiredInputs: [path]
    properties:
      path: { type: string }
      text: { type: string }
    required: [path, text]
