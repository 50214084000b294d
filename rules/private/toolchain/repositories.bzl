"""Declares the toolchains. Bazel fetches each only when an action needs it."""

load("//rules/private/common:fetch.bzl", "reproducible")
load("//rules/private/common:platforms.bzl", "PLATFORMS")
load("//rules/private/deploy:pinned_repository.bzl", "declare_pinned")
load(":dotnet_repository.bzl", "dotnet_repository")
load(":generators.bzl", "GENERATORS_TYPE", "check_version")
load(":java_repository.bzl", "java_repository")
load(":prebuilt.bzl", "BUILDS_FROM_SOURCE", "PREBUILT_TOOLS")
load(":typescript_repository.bzl", "typescript_repository")

TOOLCHAINS_REPOSITORY = "pulumi_codegen_toolchains"

_NO_CLI = 'filegroup(name = "cli", visibility = ["//visibility:public"])\n'

_TOOL_BUILD = """\
load({toolchain_bzl}, "pulumi_generators_toolchain", "pulumi_toolchain")

package(default_visibility = ["//visibility:public"])

exports_files([{tool}])

pulumi_toolchain(name = "toolchain", tool = {tool})

pulumi_generators_toolchain(name = "generators", binary = {generator})
"""

def _binary_repository_impl(repository_ctx):
    repository_ctx.download(
        url = repository_ctx.attr.url,
        integrity = repository_ctx.attr.integrity,
        output = repository_ctx.attr.file,
        executable = True,
    )
    repository_ctx.file("BUILD.bazel", repository_ctx.attr.build_file)
    return reproducible(repository_ctx)

_binary_repository = repository_rule(
    implementation = _binary_repository_impl,
    attrs = {name: attr.string(mandatory = True) for name in ["build_file", "file", "integrity", "url"]},
)

def _prebuilt_repositories(platform, binaries):
    """Declares a repository for each binary, and returns the name of the one with the toolchains."""
    suffix = PLATFORMS[platform].executable_suffix
    name, file = "pulumi_codegen_generator_" + platform, "generator" + suffix
    url, integrity = binaries["generator"]
    _binary_repository(name = name, build_file = "exports_files([{}])".format(repr(file)), file = file, integrity = integrity, url = url)
    generator = "@{}//:{}".format(name, file)

    name, file = "pulumi_codegen_tool_" + platform, "codegen" + suffix
    url, integrity = binaries["codegen"]
    build_file = _TOOL_BUILD.format(generator = repr(generator), tool = repr(file), toolchain_bzl = repr(str(Label("//rules:toolchain.bzl"))))
    _binary_repository(name = name, build_file = build_file, file = file, integrity = integrity, url = url)
    return name

def _toolchains_repository_impl(repository_ctx):
    for name, content in repository_ctx.attr.files.items():
        repository_ctx.file(name, content)

_toolchains_repository = repository_rule(
    implementation = _toolchains_repository_impl,
    attrs = {"files": attr.string_dict(mandatory = True)},
)

def _toolchain(name, toolchain_type, toolchain, constraints):
    return "toolchain(name = {}, toolchain_type = {}, toolchain = {}, exec_compatible_with = {})\n".format(
        repr(name),
        repr(str(toolchain_type)),
        repr(str(toolchain)),
        repr([str(constraint) for constraint in constraints]),
    )

def _from_source(label):
    return Label(label if BUILDS_FROM_SOURCE else "//rules/private/toolchain:no_prebuilt_tool")

def _check_generators(generators):
    if generators == None:
        return
    if type(generators) != "dict" or generators.keys() != ["version"]:
        fail('generators must be a dict whose one key is "version", and is {}'.format(repr(generators)))
    check_version(generators["version"], "This workspace")

def toolchain_repositories(typescript, java, dotnet, generators, cli):
    """Declares a repository for each toolchain, and one whose `:all` is to be registered.

    Args:
        typescript: The attributes that choose the TypeScript compiler.
        java: The attributes of the Java toolchain, or None to have none.
        dotnet: The same for .NET.
        generators: The attributes that guard the generators' version, or None.
        cli: The attributes that pin the CLI, or None.
    """
    _check_generators(generators)
    tool_type = Label("//rules:toolchain_type")
    typescript_type = Label("//rules:typescript_toolchain_type")
    prebuilt = {}

    # Bazel tries a package's toolchains in the order of their names, so "prebuilt" wins over "source".
    toolchains = [
        'load({}, "declare_target_tools")\n'.format(repr(str(Label(":target_tool.bzl")))),
        _toolchain("source", tool_type, _from_source("//tools/cmd/codegen:toolchain"), []),
        _toolchain("source_generators", GENERATORS_TYPE, _from_source("//tools/cmd/generator:toolchain"), []),
    ]
    for platform, binaries in PREBUILT_TOOLS.items():
        name, constraints = _prebuilt_repositories(platform, binaries), PLATFORMS[platform].constraints
        prebuilt[platform] = "@{}//:codegen{}".format(name, PLATFORMS[platform].executable_suffix)
        toolchains.append(_toolchain("prebuilt_" + platform, tool_type, "@{}//:toolchain".format(name), constraints))
        toolchains.append(_toolchain("prebuilt_generators_" + platform, GENERATORS_TYPE, "@{}//:generators".format(name), constraints))
    toolchains.append("declare_target_tools({}, {})\n".format(repr(prebuilt), repr(str(_from_source("//tools/cmd/codegen")))))
    for platform, details in PLATFORMS.items():
        name = "pulumi_codegen_typescript_" + platform
        typescript_repository(name = name, platform = platform, **typescript)
        toolchains.append(_toolchain("typescript_" + platform, typescript_type, "@{}//:toolchain".format(name), details.constraints))
    if java != None:
        java_repository(name = "pulumi_codegen_java", **java)
        toolchains.append(_toolchain("java", Label("//rules:java_toolchain_type"), "@pulumi_codegen_java//:toolchain", []))
    if dotnet != None:
        dotnet_repository(name = "pulumi_codegen_dotnet", **dotnet)
        toolchains.append(_toolchain("dotnet", Label("//rules:dotnet_toolchain_type"), "@pulumi_codegen_dotnet//:toolchain", []))
    files = {"BUILD.bazel": "".join(toolchains), "cli/BUILD.bazel": _NO_CLI if cli == None else declare_pinned("pulumi_codegen_cli", "cli", cli)}
    _toolchains_repository(name = TOOLCHAINS_REPOSITORY, files = files)
