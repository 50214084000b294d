version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - unconvert
  exclusions:
    rules:
      # The extension keeps to Gazelle's v1 API, which users' Gazelle has whatever its version.
      - path: ^tools/gazelle/
        text: "should be inlined|bazel-gazelle/v2/"
        linters: [govet, staticcheck]
    presets:
      - std-error-handling
