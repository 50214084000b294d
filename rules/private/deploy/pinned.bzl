"""A published program that a repository has unpacked."""

load("//rules/private/common:providers.bzl", "PinnedInfo")

def _impl(ctx):
    files = depset(ctx.files.srcs)
    return [DefaultInfo(files = files), PinnedInfo(executable = ctx.file.executable, files = files, name = ctx.attr.plugin, version = ctx.attr.version)]

pinned = rule(
    implementation = _impl,
    doc = "The target of `pulumi.cli` or `pulumi.plugin` for one platform.",
    attrs = {
        "executable": attr.label(allow_single_file = True, mandatory = True),
        "plugin": attr.string(),
        "srcs": attr.label_list(allow_files = True),
        "version": attr.string(),
    },
)
