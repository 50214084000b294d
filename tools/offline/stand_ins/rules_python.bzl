"""Stand-in for rules_python, which Bazel 7's Java toolchains load in WORKSPACE mode."""

# path: python/defs.bzl

def py_binary(name, **_kwargs):
    native.filegroup(name = name)

py_test = py_binary
