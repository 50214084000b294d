"""Generated Python SDKs as rules_python libraries, and components in Python. Unlike `defs.bzl`, this file loads rules_python."""

load("//rules/private/component:py_component.bzl", _pulumi_py_component = "pulumi_py_component")
load("//rules/private/library:py_library.bzl", _pulumi_py_library = "pulumi_py_library")

pulumi_py_component = _pulumi_py_component
pulumi_py_library = _pulumi_py_library
