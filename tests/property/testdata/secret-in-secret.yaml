# Results that can be a secret with another inside it, and a provider whose inputs are sent as JSON text by Java and C#.
name: vaults
provider:
  inputProperties:
    port: {type: integer}
    verbose: {type: boolean}
    hosts: {type: array, items: {type: string}}
    labels: {type: object, additionalProperties: {type: string}}
    proxy: {$ref: "#/types/vaults:index:Proxy"}
    backups: {type: array, items: {$ref: "#/types/vaults:index:Proxy"}}
  requiredInputs: [port]
types:
  vaults:index:Proxy: {type: object, properties: {url: {type: string}, user: {type: string}, retries: {type: integer}}}
  vaults:index:Login: {type: object, properties: {user: {type: string}, password: {type: string, secret: true}}, required: [password]}
  vaults:index:Account: {type: object, properties: {login: {$ref: "#/types/vaults:index:Login", secret: true}}, required: [login]}
  # A secret object with a default, which may be left out.
  vaults:index:Timer: {type: object, properties: {days: {type: integer, default: 7}}}
  vaults:index:Lock: {type: object, properties: {timer: {$ref: "#/types/vaults:index:Timer", secret: true}}}
resources:
  vaults:index:Vault:
    properties:
      login: {$ref: "#/types/vaults:index:Login", secret: true}
      accounts: {type: array, items: {$ref: "#/types/vaults:index:Account"}}
      codes: {type: object, additionalProperties: {type: string}, secret: true}
    required: [login, accounts, codes]
  vaults:index:Bank:
    isComponent: true
    properties: {branches: {type: array, items: {type: string}}}
    required: [branches]
    methods: {open: "vaults:index:Bank/open"}
  vaults:index:Safe:
    inputProperties: {lock: {$ref: "#/types/vaults:index:Lock"}}
    requiredInputs: [lock]
functions:
  vaults:index:Bank/open:
    inputs: {properties: {__self__: {$ref: "#/resources/vaults:index:Bank"}}, required: [__self__]}
    outputs: {properties: {proxy: {$ref: "#/types/vaults:index:Proxy"}, tellers: {type: array, items: {type: string}}}, required: [tellers]}
  vaults:index:getLogin:
    outputs: {properties: {login: {$ref: "#/types/vaults:index:Login", secret: true}}, required: [login]}
