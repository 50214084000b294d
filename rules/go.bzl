"""Generated Go SDKs as rules_go libraries. Unlike `defs.bzl`, this file loads rules_go."""

load("//rules/private/library:go_library.bzl", _pulumi_go_library = "pulumi_go_library")

pulumi_go_library = _pulumi_go_library
