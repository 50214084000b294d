"""Generated Java SDKs as rules_java libraries. Unlike `defs.bzl`, this file loads rules_java."""

load("//rules/private/library:java_library.bzl", _pulumi_java_library = "pulumi_java_library")

pulumi_java_library = _pulumi_java_library
