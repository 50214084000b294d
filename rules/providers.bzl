"""The providers that other rules may read."""

load(
    "//rules/private/common:providers.bzl",
    _PulumiProgramInfo = "PulumiProgramInfo",
    _PulumiSchemaInfo = "PulumiSchemaInfo",
    _PulumiSdkInfo = "PulumiSdkInfo",
)

PulumiProgramInfo = _PulumiProgramInfo
PulumiSchemaInfo = _PulumiSchemaInfo
PulumiSdkInfo = _PulumiSdkInfo
