bcr_test_module:
  module_path: examples/publish
  matrix:
    platform: [debian11, macos_arm64, ubuntu2204]
    bazel: [7.x, 8.x, 9.x]
  tasks:
    build_example:
      name: Build the example's SDKs and release
      platform: ${{ platform }}
      bazel: ${{ bazel }}
      build_targets: ["//..."]
