"""Stand-in for rules_java: `bazel mod` evaluates this extension, and fetches none of it."""

# path: java/extensions.bzl

_absent = repository_rule(implementation = lambda _ctx: fail("tools/bazel has no Java toolchain: run Bazelisk"))

def _toolchains_impl(_ctx):
    _absent(name = "local_jdk")
    for suffix in ["", "_darwin_arm64", "_darwin_x86_64", "_linux", "_windows"]:
        _absent(name = "remote_java_tools" + suffix)

toolchains = module_extension(implementation = _toolchains_impl)
