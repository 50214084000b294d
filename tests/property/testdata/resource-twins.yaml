# Resources with the names of another's classes, and modules with the names of what the root imports.
name: twins
resources:
  twins:index:Box: &box
    inputProperties: &label {label: {type: string}}
    properties: *label
    stateInputs: {properties: *label}
  twins:index:BoxArgs: *box
  twins:index:BoxState: *box
  twins:Utilities:Crate: *box
  twins:pulumi:Crate: *box
  twins:pulumi/v1:Crate: *box
  twins:outputs:Crate: *box
  twins:index:Shelf:
    properties: {get: {type: string}, size: {$ref: "#/types/twins:index:Size"}}
types:
  twins:index:Size: {type: object, properties: *label}
