"""Stand-in for rules_java: an extension that `bazel mod` evaluates, and what Bazel's own toolchain types load."""

# path: java/defs.bzl
# path: java/extensions.bzl
# path: java/java_test.bzl

# buildifier: disable=canonical-repository
load("@@platforms//:absent.bzl", "absent_test")

java_test = absent_test

no_jdk = rule(implementation = lambda _ctx: [platform_common.ToolchainInfo(java = None)])

def java_import(name, **_kwargs):
    native.filegroup(name = name)

_absent = repository_rule(implementation = lambda _ctx: fail("tools/bazel has no Java toolchain: run Bazelisk"))

def _toolchains_impl(_ctx):
    _absent(name = "local_jdk")
    for suffix in ["", "_darwin_arm64", "_darwin_x86_64", "_linux", "_windows"]:
        _absent(name = "remote_java_tools" + suffix)

toolchains = module_extension(implementation = _toolchains_impl)
