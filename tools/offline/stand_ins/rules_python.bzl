"""Stand-in for rules_python: what Bazel 7's Java toolchains load in WORKSPACE mode, and enough to run a component."""

# path: python/defs.bzl
# path: python/extensions/pip.bzl
# path: python/py_binary.bzl
# path: python/py_info.bzl
# path: python/py_library.bzl
# path: python/py_test.bzl

load("//:stand_in.bzl", "RULES")

PyInfo = RULES.PyInfo
pip = RULES.pip
py_binary = RULES.py_binary
py_library = RULES.py_library
py_test = RULES.py_test
