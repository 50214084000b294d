matrix:
  platform: [debian11, macos_arm64, ubuntu2204]
  bazel: [7.x, 9.x]
tasks:
  verify_targets:
    name: Build SDKs with the prebuilt tool
    platform: ${{ platform }}
    bazel: ${{ bazel }}
    build_targets:
      - "@rules_pulumi_codegen//sdk:gcp.go.pack"
      - "@rules_pulumi_codegen//sdk:gcp.python.pack"
