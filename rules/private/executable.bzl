"""Makes the tool the executable of a `bazel run` or test target, with no shell script between."""

load(":actions.bzl", "TOOLCHAIN_TYPE")

def tool_as_executable(ctx, files, outputs = None):
    """Returns the DefaultInfo of an executable or test rule that runs the tool.

    A rule cannot set its own arguments, so its macro names the command in `args`.
    The tool starts in the runfiles, where a File is found at its `short_path`.

    Args:
      ctx: The context of a rule that has TOOLCHAIN_TYPE among its toolchains.
      files: The Files that the command reads.
      outputs: The target's default outputs, in place of the executable.

    Returns:
      A DefaultInfo.
    """
    tool = ctx.toolchains[TOOLCHAIN_TYPE].tool.executable

    # The suffix leaves the target's name free for a folder of outputs.
    executable = ctx.actions.declare_file(ctx.label.name + (".exe" if tool.extension == "exe" else ".run"))
    ctx.actions.symlink(output = executable, target_file = tool, is_executable = True)
    return DefaultInfo(executable = executable, files = depset(outputs or [executable]), runfiles = ctx.runfiles(files + [tool]))
