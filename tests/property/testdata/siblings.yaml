# The kinds of the other files, in the places where those do not have them.
name: siblings
config:
  variables:
    retries: {type: integer, default: 3}
    verbose: {type: boolean, default: true, defaultInfo: {environment: [SIBLINGS_VERBOSE]}}
    zone: {$ref: "#/types/siblings:index:Zone", default: south}
    max-count: {type: integer}
    Region: {type: string}
    login: {$ref: "#/types/siblings:index:Login"}
provider:
  inputProperties:
    token: {type: string, secret: true, defaultInfo: {environment: [SIBLINGS_TOKEN]}}
    level: {$ref: "#/types/siblings:index:Level", defaultInfo: {environment: [SIBLINGS_LEVEL]}}
    zone: {$ref: "#/types/siblings:index:Zone"}
    login: {$ref: "#/types/siblings:index:Login"}
    ratio: {type: number, default: 0.5, secret: true, defaultInfo: {environment: [SIBLINGS_RATIO]}}
types:
  siblings:index:Zone: {type: string, enum: [{value: north}, {value: south}, {value: North}, {value: "+"}, {value: ""}]}
  siblings:index:Level: {type: integer, enum: [{value: 0, name: Off}, {value: 20, name: High}]}
  siblings:index:Share: {type: number, enum: [{value: 0.0000001, name: Trace}, {value: 1, name: All}]}
  siblings:index:Login:
    type: object
    properties:
      userName: {type: string, default: root}
      passPhrase: {type: string, secret: true}
      pin: {type: integer, secret: true, default: 1234}
      tries: {type: integer, default: 3}
      zone: {$ref: "#/types/siblings:index:Zone"}
      backups: {type: object, additionalProperties: {$ref: "#/types/siblings:index:Login"}}
    required: [tries]
  siblings:index:Key:
    type: object
    properties:
      keyText: {type: string, secret: true}
      keyBits: {type: integer, default: 2048}
    required: [keyText]
  siblings:index:Twins:
    type: object
    properties: &twins
      ipAddress: {type: string}
      ip_address: {type: string}
      size: {type: integer}
      Size: {type: integer}
      2fa: {type: boolean}
      x-kubernetes-int: {type: string}
      twins: {type: array, items: {type: string}}
      Pulumi: {type: string}
resources:
  siblings:index:Vault:
    inputProperties: &vault
      logins: {type: array, items: {type: object, additionalProperties: {$ref: "#/types/siblings:index:Login"}}}
      access: {oneOf: [{$ref: "#/types/siblings:index:Login"}, {$ref: "#/types/siblings:index:Key"}]}
      keys: {oneOf: [{type: string}, {type: array, items: {$ref: "#/types/siblings:index:Key"}}]}
      level: {oneOf: [{type: string}, {$ref: "#/types/siblings:index:Level"}]}
      share: {$ref: "#/types/siblings:index:Share"}
      cube: {type: array, items: {type: array, items: {type: array, items: {type: integer}}}}
      codes: {type: array, items: {type: string}, secret: true}
      twins: {$ref: "#/types/siblings:index:Twins"}
      peers: {type: array, items: {$ref: "#/resources/siblings:index:Vault"}}
    properties: *vault
    methods: {open: "siblings:index:Vault/open"}
  siblings:index:Pair: {inputProperties: *twins, properties: *twins}
  siblings:index:Object: {properties: {record: {type: string}, object: {type: string}}}
  siblings:select:Box: {inputProperties: {label: {type: string}}}
functions:
  siblings:index:Vault/open:
    inputs:
      properties:
        __self__: {$ref: "#/resources/siblings:index:Vault"}
        key: {$ref: "#/types/siblings:index:Key"}
        code: {type: string, secret: true}
        seconds: {type: integer, default: 30}
      required: [__self__]
    outputs: {properties: {anything: {$ref: "pulumi.json#/Any"}, opened: {type: boolean}}}
  siblings:index:delete:
    inputs: {properties: {keys: {type: array, items: {$ref: "#/types/siblings:index:Key"}}}}
    outputs: {properties: {__tag: {type: string}, level: {$ref: "#/types/siblings:index:Level"}, anything: {$ref: "pulumi.json#/Any"}}}
  siblings:index:listZones: {outputs: {type: array, items: {$ref: "#/types/siblings:index:Zone"}}}
  siblings:index:count: {outputs: {type: integer}}
  siblings:index:getKey: {outputs: {$ref: "#/types/siblings:index:Key"}}
  siblings:index:join:
    multiArgumentInputs: [words, key]
    inputs: {properties: {words: {type: array, items: {type: string}}, key: {$ref: "#/types/siblings:index:Key"}}, required: [words]}
    outputs: {type: string}
