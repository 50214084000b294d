"""Generated Python SDKs as rules_python libraries. Unlike `defs.bzl`, this file loads rules_python."""

load("//rules/private/library:py_library.bzl", _pulumi_py_library = "pulumi_py_library")

pulumi_py_library = _pulumi_py_library
