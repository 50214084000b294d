"""Rules that define toolchains, for a workspace that supplies its own tool or compiler."""

load("//rules/private/toolchain:generators.bzl", _pulumi_generators_toolchain = "pulumi_generators_toolchain")
load("//rules/private/toolchain:toolchain.bzl", _pulumi_dotnet_toolchain = "pulumi_dotnet_toolchain", _pulumi_java_toolchain = "pulumi_java_toolchain", _pulumi_toolchain = "pulumi_toolchain", _pulumi_typescript_toolchain = "pulumi_typescript_toolchain")

pulumi_dotnet_toolchain = _pulumi_dotnet_toolchain
pulumi_generators_toolchain = _pulumi_generators_toolchain
pulumi_java_toolchain = _pulumi_java_toolchain
pulumi_toolchain = _pulumi_toolchain
pulumi_typescript_toolchain = _pulumi_typescript_toolchain
