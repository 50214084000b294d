name: greeting
namespace: acme
pluginDownloadURL: https://example.com/plugins
resources:
  greeting:index:Card:
    inputProperties:
      recipient: { type: string }
language:
  go:
    importBasePath: example.com/greeting/sdk/go/greeting
