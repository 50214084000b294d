"""Stand-in for buildozer: `bazel mod` evaluates this extension, and only `mod tidy` fetches it."""

# path: buildozer_binary.bzl

_absent = repository_rule(implementation = lambda _ctx: fail("tools/bazel has no buildozer: run Bazelisk"))

buildozer_binary = module_extension(implementation = lambda _ctx: _absent(name = "buildozer_binary"))
