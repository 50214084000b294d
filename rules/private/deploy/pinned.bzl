"""A published program that a repository has unpacked."""

load("//rules/private/common:providers.bzl", "PinnedInfo")

def _impl(ctx):
    files = depset(ctx.files.srcs)
    return [DefaultInfo(files = files), PinnedInfo(
        executable = ctx.file.executable,
        files = files,
        kind = ctx.attr.kind,
        label = ctx.attr.label,
        name = ctx.attr.program,
        version = ctx.attr.version,
    )]

pinned = rule(
    implementation = _impl,
    doc = "The target of `pulumi.cli`, `pulumi.plugin` or `pulumi.terraform_provider` for one platform. See PinnedInfo.",
    attrs = {
        "executable": attr.label(allow_single_file = True, mandatory = True),
        "kind": attr.string(),
        "label": attr.string(),
        "program": attr.string(),
        "srcs": attr.label_list(allow_files = True),
        "version": attr.string(),
    },
)
