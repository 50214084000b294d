name: command
types:
  command:remote:Connection:
    type: object
    properties:
      host: {type: string}
      port: {type: number, default: 22}
resources:
  command:remote:Command:
    inputProperties:
      connection: {$ref: "#/types/command:remote:Connection"}
