"""Makes the tool the executable of a `bazel run` or test target, with no shell script between."""

load("//rules/private/toolchain:target_tool.bzl", "TARGET_TOOL_TYPE")
load(":actions.bzl", "TOOLCHAIN_TYPE")

EXECUTABLE_TOOLCHAINS = [TOOLCHAIN_TYPE, config_common.toolchain_type(TARGET_TOOL_TYPE, mandatory = False)]

# Bazel gives a rule that is written in Starlark only `args`.
EXECUTABLE_ATTRS = {
    "data": attr.label_list(doc = "Files for `args` and `env` to name.", allow_files = True),
    "env": attr.string_dict(doc = "Environment variables, with locations and Make variables expanded."),
}

TEST_ATTRS = EXECUTABLE_ATTRS | {"env_inherit": attr.string_list(doc = "Environment variables to take from the caller.")}

def given_environment(ctx):
    """Returns the `env` of a rule that has EXECUTABLE_ATTRS, expanded."""
    return {name: ctx.expand_make_variables("env", ctx.expand_location(value, ctx.attr.data), {}) for name, value in ctx.attr.env.items()}

def given_arguments(ctx):
    """Returns the `args` of such a rule as `bazel run` passes them, where a location is a path in the runfiles."""
    located = [ctx.expand_location(arg.replace("$(location", "$(rootpath"), ctx.attr.data) for arg in ctx.attr.args]
    return [word for arg in located for word in ctx.tokenize(ctx.expand_make_variables("args", arg, {}))]

def tool_as_executable(ctx, files, environment, inherited = [], outputs = None, runfiles = []):
    """Returns the providers of an executable or test rule that runs the tool.

    A rule cannot set its own arguments, so its macro names the command in `args`.
    The tool starts in the runfiles, where a File is found at its `short_path`.

    Args:
      ctx: The context of a rule that has EXECUTABLE_TOOLCHAINS, and EXECUTABLE_ATTRS or TEST_ATTRS.
      files: The Files that the command reads.
      environment: The variables that tell the command its job.
      inherited: The variables that a test takes from its caller.
      outputs: The target's default outputs, in place of the executable.
      runfiles: More runfiles objects.

    Returns:
      A list of providers.
    """
    foreign = ctx.toolchains[TARGET_TOOL_TYPE]
    tool = foreign.executable if foreign and foreign.executable else ctx.toolchains[TOOLCHAIN_TYPE].tool.executable

    # The suffix leaves the target's name free for a folder of outputs.
    executable = ctx.actions.declare_file(ctx.label.name + (".exe" if tool.extension == "exe" else ".run"))
    ctx.actions.symlink(output = executable, target_file = tool, is_executable = True)

    runfiles = ctx.runfiles(files + ctx.files.data + [tool]).merge_all(runfiles + [target[DefaultInfo].default_runfiles for target in ctx.attr.data])
    given = given_environment(ctx)
    return [
        DefaultInfo(executable = executable, files = depset(outputs or [executable]), runfiles = runfiles),
        RunEnvironmentInfo(
            environment = given | environment | {"PULUMI_CODEGEN_RUNFILE": executable.short_path},
            # Bazel lets an inherited variable win over a given one.
            inherited_environment = [name for name in inherited if name not in given] + getattr(ctx.attr, "env_inherit", []),
        ),
    ]
