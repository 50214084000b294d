name: sseca
language:
  go: {generics: side-by-side}
types:
  sseca:index:Login:
    type: object
    properties:
      userName: {type: string, default: root}
      phrase: {type: string, secret: true}
  sseca:index:Grade:
    type: string
    enum: [{value: low}, {value: high}]
resources:
  sseca:index:Safe:
    properties: &safe
      armed: {type: boolean, secret: true}
      phrase: {type: string, secret: true}
      grade: {$ref: "#/types/sseca:index:Grade", secret: true}
      owner: {$ref: "#/types/sseca:index:Login", secret: true}
      login: {$ref: "#/types/sseca:index:Login"}
      guests: {type: array, items: {$ref: "#/types/sseca:index:Login"}}
      codes: {type: object, additionalProperties: {type: integer}, secret: true}
      label: {type: string}
    inputProperties: *safe
    stateInputs:
      type: object
      properties: *safe
  sseca:index:Key:
    properties:
      cut: {type: string, secret: true}
