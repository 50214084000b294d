"""The rules. This file loads no other rule set; `pulumi_go_library` is in go.bzl."""

load("//rules/private/common:language_host.bzl", _pulumi_language_host = "pulumi_language_host")
load("//rules/private/deploy:deployment.bzl", _pulumi_deployment = "pulumi_deployment", _pulumi_deployment_test = "pulumi_deployment_test")
load("//rules/private/deploy:group.bzl", _pulumi_deployment_group = "pulumi_deployment_group")
load("//rules/private/library:write_sources.bzl", _pulumi_write_sources = "pulumi_write_sources")
load("//rules/private/program:program.bzl", _pulumi_program = "pulumi_program")
load("//rules/private/release:plugin.bzl", _pulumi_plugin = "pulumi_plugin")
load("//rules/private/release:release.bzl", _pulumi_release = "pulumi_release")
load("//rules/private/schema:compatibility.bzl", _pulumi_schema_compatibility_test = "pulumi_schema_compatibility_test")
load("//rules/private/schema:schema.bzl", _pulumi_schema = "pulumi_schema")
load("//rules/private/schema:subset.bzl", _pulumi_schema_subset = "pulumi_schema_subset")
load("//rules/private/sdk:local_package.bzl", _pulumi_local_package = "pulumi_local_package")
load("//rules/private/sdk:sdk.bzl", _pulumi_sdk = "pulumi_sdk")
load("//rules/private/sdk:sdk_test.bzl", _pulumi_sdk_test = "pulumi_sdk_test")
load("//rules/private/terraform:provider.bzl", _pulumi_terraform_provider = "pulumi_terraform_provider")
load("//rules/private/terraform:tfgen.bzl", _pulumi_tfgen = "pulumi_tfgen")

pulumi_deployment = _pulumi_deployment
pulumi_deployment_group = _pulumi_deployment_group
pulumi_deployment_test = _pulumi_deployment_test
pulumi_language_host = _pulumi_language_host
pulumi_local_package = _pulumi_local_package
pulumi_plugin = _pulumi_plugin
pulumi_program = _pulumi_program
pulumi_release = _pulumi_release
pulumi_schema = _pulumi_schema
pulumi_schema_compatibility_test = _pulumi_schema_compatibility_test
pulumi_schema_subset = _pulumi_schema_subset
pulumi_sdk = _pulumi_sdk
pulumi_sdk_test = _pulumi_sdk_test
pulumi_terraform_provider = _pulumi_terraform_provider
pulumi_tfgen = _pulumi_tfgen
pulumi_write_sources = _pulumi_write_sources
