"""Declares the toolchains. Bazel fetches each only when an action needs it."""

load(":fetch.bzl", "reproducible")
load(":java_repository.bzl", "java_repository")
load(":platforms.bzl", "PLATFORMS")
load(":prebuilt.bzl", "PREBUILT_TOOLS")
load(":typescript_repository.bzl", "typescript_repository")

TOOLCHAINS_REPOSITORY = "pulumi_codegen_toolchains"

_TOOL_BUILD = """\
load({toolchain_bzl}, "pulumi_toolchain")

pulumi_toolchain(
    name = "toolchain",
    tool = "{tool}",
    visibility = ["//visibility:public"],
)
"""

def _tool_repository_impl(repository_ctx):
    tool = "codegen" + PLATFORMS[repository_ctx.attr.platform].executable_suffix
    repository_ctx.download(
        url = repository_ctx.attr.url,
        integrity = repository_ctx.attr.integrity,
        output = tool,
        executable = True,
    )
    repository_ctx.file("BUILD.bazel", _TOOL_BUILD.format(
        tool = tool,
        toolchain_bzl = repr(str(Label("//rules:toolchain.bzl"))),
    ))
    return reproducible(repository_ctx)

_tool_repository = repository_rule(
    implementation = _tool_repository_impl,
    attrs = {
        "integrity": attr.string(mandatory = True),
        "platform": attr.string(mandatory = True),
        "url": attr.string(mandatory = True),
    },
)

def _toolchains_repository_impl(repository_ctx):
    repository_ctx.file("BUILD.bazel", repository_ctx.attr.build_file)

_toolchains_repository = repository_rule(
    implementation = _toolchains_repository_impl,
    attrs = {"build_file": attr.string(mandatory = True)},
)

def _toolchain(name, toolchain_type, toolchain, constraints):
    return "toolchain(name = {}, toolchain_type = {}, toolchain = {}, exec_compatible_with = {})\n".format(
        repr(name),
        repr(str(toolchain_type)),
        repr(str(toolchain)),
        repr([str(constraint) for constraint in constraints]),
    )

def toolchain_repositories(typescript, java):
    """Declares a repository for each toolchain, and one whose `:all` is to be registered.

    Args:
        typescript: The attributes that choose the TypeScript compiler.
        java: The attributes of the Java toolchain, or None to have none.
    """
    tool_type = Label("//rules:toolchain_type")
    typescript_type = Label("//rules:typescript_toolchain_type")

    # Bazel tries a package's toolchains in the order of their names, so "prebuilt" wins over "source".
    toolchains = [_toolchain("source", tool_type, Label("//tools/cmd/codegen:toolchain"), [])]
    for platform, (url, integrity) in PREBUILT_TOOLS.items():
        name = "pulumi_codegen_tool_" + platform
        _tool_repository(name = name, integrity = integrity, platform = platform, url = url)
        toolchains.append(_toolchain("prebuilt_" + platform, tool_type, "@{}//:toolchain".format(name), PLATFORMS[platform].constraints))
    for platform, details in PLATFORMS.items():
        name = "pulumi_codegen_typescript_" + platform
        typescript_repository(name = name, platform = platform, **typescript)
        toolchains.append(_toolchain("typescript_" + platform, typescript_type, "@{}//:toolchain".format(name), details.constraints))
    if java != None:
        java_repository(name = "pulumi_codegen_java", **java)
        toolchains.append(_toolchain("java", Label("//rules:java_toolchain_type"), "@pulumi_codegen_java//:toolchain", []))
    _toolchains_repository(name = TOOLCHAINS_REPOSITORY, build_file = "".join(toolchains))
