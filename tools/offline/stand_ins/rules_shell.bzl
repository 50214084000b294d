"""Stand-in for rules_shell: a script runs as it is, with its data."""

# path: shell/sh_binary.bzl
# path: shell/sh_test.bzl

def _script_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.symlink(output = script, target_file = ctx.files.srcs[0], is_executable = True)
    runfiles = ctx.runfiles(
        files = ctx.files.data,
        root_symlinks = {"bazel_tools/tools/bash/runfiles/runfiles.bash": ctx.file._runfiles},
    )
    targets = ctx.attr.srcs + ctx.attr.data
    return [DefaultInfo(
        executable = script,
        runfiles = runfiles.merge_all([target[DefaultInfo].default_runfiles for target in targets]),
    )]

_ATTRS = {
    "data": attr.label_list(allow_files = True),
    "deps": attr.label_list(),
    "srcs": attr.label_list(allow_files = True),
    "_runfiles": attr.label(default = "//shell/runfiles", allow_single_file = True),
}

sh_binary = rule(implementation = _script_impl, attrs = _ATTRS, executable = True)
sh_test = rule(implementation = _script_impl, attrs = _ATTRS, test = True)
