bcr_test_module:
  module_path: examples/publish
  matrix:
    platform: [debian11, macos_arm64, ubuntu2204]
    bazel: [7.x, 8.x, 9.x]
  tasks:
    build_example:
      name: Build the example's SDKs
      platform: ${{ platform }}
      bazel: ${{ bazel }}
      # The Node.js SDK is left out, since these machines need not have npm.
      build_targets: ["//:greeting.dotnet.pack", "//:greeting.go.pack", "//:greeting.java.pack", "//:greeting.python.pack"]
