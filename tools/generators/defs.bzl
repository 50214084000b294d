"""Compiles the generators' shared code once for each version of Pulumi.

rules_go refuses two copies of a package in one link, so each version has its own libraries.
BUILD files name the base version's dependencies, as Gazelle writes them.
"""

load("@io_bazel_rules_go//go:def.bzl", "go_binary", "go_library")
load("//rules/private:generator_versions.bzl", "GENERATOR_VERSIONS")  # buildifier: disable=bzl-visibility
load("//rules/private:generators.bzl", "BASE_VERSION", "version_name", "version_setting")  # buildifier: disable=bzl-visibility

BINARIES = {version: "//tools/generators/" + version_name(version) for version in GENERATOR_VERSIONS}

def chosen_version(variable):
    """Returns the `x_defs` that set a Go variable to the chosen version."""
    return select({version_setting(version): {variable: version} for version in GENERATOR_VERSIONS})

def _library_name(name, version):
    return name if version == BASE_VERSION else "{}_{}".format(name, version_name(version))

def _dependency(label, version):
    if version == BASE_VERSION:
        return label
    package, _, name = label.rpartition("/")
    if package == "//tools/generators" and name != "protocol":
        return "{}:{}".format(label, _library_name(name, version))
    return label.replace("_com_github_pulumi_", "_{}_com_github_pulumi_".format(version_name(version)))

def generator_library(name, deps = [], **kwargs):
    """Declares a go_library for each version."""
    for version in GENERATOR_VERSIONS:
        go_library(name = _library_name(name, version), deps = [_dependency(label, version) for label in deps], **kwargs)

def generator_binary(name, deps, **kwargs):
    """Declares the go_binary of a version with a go.mod of its own, which is named after that version."""
    version = {version_name(version): version for version in GENERATOR_VERSIONS}[name]
    go_binary(name = name, deps = [_dependency(label, version) for label in deps], pure = "on", visibility = ["//visibility:public"], **kwargs)
