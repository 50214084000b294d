name: note
language:
  python: {packageName: acme_note}
resources:
  note:index:Note:
    description: "Ends\ra\u2028line, and has a \0 and a \uFEFF."
    inputProperties:
      texts: {type: array, items: {type: string}}
      echoed: {type: string}
      super: {type: string}
      quoted: {type: string, default: "it's"}
      path: {type: string, default: 'C:\new\'}
      lines: {type: string, default: "one\ntwo", defaultInfo: {environment: ["NOTE'S"]}}
functions:
  note:index:echo:
    deprecationMessage: 'Say """hi""" in C:\users, or */ "bye"'
    inputs: {properties: {text: {type: string}, dict: {type: string}}}
    outputs: {properties: {text: {type: string}}, required: [text]}
